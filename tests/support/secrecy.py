"""Finding leaks: alter something hidden, make the same step, and see who can tell."""

from attrs import asdict, evolve, has

from moo.gamekit.turns import replaced
from moo.rules import Refused
from tests.support.chance import Scripted
from tests.support.matches import heard


class Leak(AssertionError):
    pass


def check_secrecy(games, traits, random):
    """Raise `Leak`, or return how many alterations nobody noticed."""
    turns = [turn for game in games for turn in game]
    states = [turn.after.state for turn in turns]
    privates = _by_shape(part for state in states for part in state.private)
    secrets = _by_shape(state.secret for state in states)
    compared = 0
    for turn in turns:
        for what, knowers, one, other in (
            *_with_another_deal(turn, traits, random),
            *_with_two_cards_swapped(turn, traits, random),
            *_with_other_holdings(turn, traits, random, privates, secrets),
            *_with_another_private_move(turn, traits, random),
        ):
            compared += 1
            for seat in (None, *range(len(one.names))):
                if seat in knowers:
                    continue
                if (seen := _known(one, seat)) != (instead := _known(other, seat)):
                    raise Leak(f"seat {seat} can tell {what} at {turn.line!r}:\n{seen}\n{instead}")
        if turn.before is not None and traits.reveals(turn):
            _check_round_end(turn, random, privates, secrets)
    return compared


def _check_round_end(turn, random, privates, secrets):
    """A step that shows some things must draw no others: what is not said must not be seen."""
    said, drawn = _said_and_drawn(turn.after)
    for what, _, other in _altered(turn, turn.before.still_in, random, privates, secrets):
        said_instead, instead = _said_and_drawn(other.after)
        if said == said_instead and drawn != instead:
            raise Leak(f"the round's end shows {what} at {turn.line!r}:\n{drawn}\n{instead}")


def _said_and_drawn(match):
    view = match.view(None, "full")
    return (heard(match, None, "full"), match.game.facts(view)), match.game.picture(view).round_end


def _known(match, seat):
    """Everything that reaches a seat or a watcher."""
    view = match.view(seat)
    return (
        view,
        [heard(match, seat, verbosity) for verbosity in ("brief", "normal", "full")],
        [event.sound for event in match.events if event.only in (None, seat) and event.sound],
        match.offers(seat),
        match.game.facts(view),
        match.game.picture(view),
        (match.still_in, match.waiting_on, match.outcome, match.winners, match.same_turn),
    )


def _with_another_deal(turn, traits, random):
    """Change one draw. If it lands somewhere hidden, it must show nowhere else."""
    if not turn.draws or traits.reveals_deal(turn):
        return
    outcomes = [outcome for outcome, _ in turn.draws]
    index = random.randrange(len(outcomes))
    # Not a card that is drawn later in this step, which would then have to change too.
    later = [outcome for outcome, among in turn.draws[index:] if among != turn.draws[index][1]]
    others = [each for each in turn.draws[index][1] if each not in (outcomes[index], *later)]
    if not others:
        return
    outcomes[index] = random.choice(others)
    after = turn.redo(turn.before, Scripted(outcomes))
    was, now = turn.after.state, after.state
    changed = [seat for seat, part in enumerate(now.private) if part != was.private[seat]]
    if (changed or was.secret != now.secret) and not traits.reveals_deal(evolve(turn, after=after)):
        yield "what was dealt", changed[:1], turn.after, after


def _with_two_cards_swapped(turn, traits, random):
    """When a whole pack is dealt, one draw cannot change alone. Only the two holders may tell."""
    if not turn.draws or len(turn.draws[-1][1]) > 1 or traits.reveals_deal(turn):
        return
    outcomes = [outcome for outcome, _ in turn.draws]
    index = random.randrange(len(outcomes))
    if outcomes[-1] not in turn.draws[index][1]:
        return
    outcomes[index], outcomes[-1] = outcomes[-1], outcomes[index]
    after = turn.redo(turn.before, Scripted(outcomes))
    was = turn.after.state.private
    changed = [seat for seat, part in enumerate(after.state.private) if part != was[seat]]
    if changed and not traits.reveals_deal(evolve(turn, after=after)):
        yield "who was dealt what", changed[:2], turn.after, after


def _with_other_holdings(turn, traits, random, privates, secrets):
    if turn.before is None or traits.reveals(turn):
        return
    seat = random.choice((turn.seat, random.choice(turn.before.still_in)))
    for what, knower, other in _altered(turn, (seat,), random, privates, secrets):
        if not traits.reveals(other):
            yield what, [] if knower is None else [knower], turn.after, other.after


def _altered(turn, seats, random, privates, secrets):
    """Give each seat, and then the secret, a value of the same shape from some other moment."""
    state, changes = turn.before.state, []
    for seat in seats:
        private = random.choice(privates[_shape(state.private[seat])])
        altered = evolve(state, private=replaced(state.private, seat, private))
        changes.append((f"what {seat} holds", seat, altered))
    secret = random.choice(secrets[_shape(state.secret)])
    for what, knower, altered in (*changes, ("the secret", None, evolve(state, secret=secret))):
        if altered == state:
            continue
        before = evolve(turn.before, state=altered)
        try:
            after = turn.redo(before, _SameLuck(turn))
        except (Refused, _Impossible):
            continue
        yield what, knower, evolve(turn, before=before, after=after)


def _with_another_private_move(turn, traits, random):
    if turn.line is None or traits.reveals(turn):
        return
    lines = list(traits.private_moves(turn.before, turn.seat))
    if len(lines) < 2:
        return
    turns = [
        evolve(turn, line=line, after=turn.before.play(turn.seat, line, Scripted()))
        for line in random.sample(lines, 2)
    ]
    if not any(map(traits.reveals, turns)):
        yield f"what {turn.seat} chose", [turn.seat], turns[0].after, turns[1].after


class _Impossible(Exception):
    """A card that the step drew is already in the altered hand."""


class _SameLuck(Scripted):
    def __init__(self, turn):
        super().__init__(outcome for outcome, _ in turn.draws)

    def choice(self, seq):
        if self.outcomes and self.outcomes[0] not in seq:
            raise _Impossible
        return super().choice(seq)


def _by_shape(values):
    groups = {}
    for value in values:
        groups.setdefault(_shape(value), []).append(value)
    return groups


def _shape(value):
    """How many dice or cards there are is no secret, so a stand-in must have as many."""
    if has(type(value)):
        value = tuple(asdict(value, recurse=False).values())
    return tuple(map(_shape, value)) if isinstance(value, tuple | list) else type(value)
