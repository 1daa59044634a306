"""Finding leaks: alter something hidden, make the same step, and see who can tell."""

from collections.abc import Callable, Iterable, Sequence
from random import Random
from typing import Any

from moo.rules import Seat, View
from moo.rules.match import Match
from moo.rules.state import VERBOSITIES
from moo.testing.alterations import Alteration, StandIns, of_the_deal, of_the_move
from moo.testing.random_play import Turn, heard, located


def check_secrecy(
    turns: Sequence[Turn],
    random: Random,
    reveals: Callable[[Turn], object],
    reveals_deal: Callable[[Turn], object],
    private_moves: Callable[[View[Any, Any]], Iterable[str]],
) -> int:
    """Returns how many alterations nobody noticed."""
    stand_ins, compared = StandIns(turns, random), 0
    for turn in turns:
        with located(turn.after.game, len(turn.after.names), turn.recent):
            if reveals_deal(turn) is not ...:
                compared += _compare(of_the_deal(turn, random), reveals_deal, "reveals_deal")
            if turn.before is None or turn.seat is None:
                continue
            if reveals(turn) is ...:
                _check_round_end(stand_ins.alterations(turn, turn.before.still_in))
                continue
            seat = random.choice((turn.seat, random.choice(turn.before.still_in)))
            compared += _compare(stand_ins.alterations(turn, [seat]), reveals, "reveals")
            compared += _compare(of_the_move(turn, private_moves, random), reveals, "reveals")
    return compared


def _compare(alterations: Iterable[Alteration], shows: Callable[[Turn], object], name: str) -> int:
    hidden = [each for each in alterations if _show_the_same(each, shows, name)]
    for each in hidden:
        one, other = each.one.after, each.other.after
        for seat in (None, *range(len(one.names))):
            if seat in each.knowers:
                continue
            known, instead = _known(one, seat), _known(other, seat)
            if source := next((key for key in known if known[key] != instead[key]), None):
                who = "A watcher" if seat is None else one.names[seat]
                raise AssertionError(
                    f"{who} can tell {each.what} from {source}:\n"
                    f"  {known[source]}\n  {instead[source]}\n"
                    f"Keep it out of public, and tell its holder with only=. If the rules do show"
                    f" it at this step, have {name} return what they show."
                )
    return len(hidden)


def _show_the_same(steps: Alteration, shows: Callable[[Turn], object], name: str) -> bool:
    """If so, whatever else differs between them is a leak. `...` stands for anything."""
    shown = shows(steps.one)
    if shown != shows(steps.one):  # Or nothing would ever be compared.
        raise ValueError(f"{name} must give equal values for one step, and {shown!r} is not one")
    return shown is not ... and shown == shows(steps.other)


def _known(match: Match, seat: Seat | None) -> dict[str, object]:
    """Everything that reaches a seat or a watcher."""
    view = match.view(seat)
    events = [event for event in match.events if event.only in (None, seat)]
    return {
        "the public part": view.public,
        "their private part": view.private,
        **{f"the lines at {each} verbosity": heard(match, seat, each) for each in VERBOSITIES},
        "the sounds": [event.sound for event in events if event.sound],
        "the offers": match.offers(seat),
        "the facts": match.game.facts(view),
        "the picture": match.game.picture(view),
        "whose turn it is": (match.still_in, match.waiting_on, match.same_turn),
        "the result": (match.outcome, match.winners),
    }


def _check_round_end(alterations: Iterable[Alteration]) -> None:
    """A step that shows some things must draw no others: what is not said must not be seen."""
    for each in alterations:
        said, drawn = _said_and_drawn(each.one.after)
        said_instead, instead = _said_and_drawn(each.other.after)
        if said == said_instead and drawn != instead:
            fault = f"The picture's round_end shows {each.what}, which a watcher is not told"
            raise AssertionError(f"{fault}:\n  {drawn}\n  {instead}")


def _said_and_drawn(match: Match) -> tuple[object, object]:
    view = match.view(None, "full")
    return (heard(match, None, "full"), match.game.facts(view)), match.game.picture(view).round_end
