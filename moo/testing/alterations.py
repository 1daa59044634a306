"""Making a step again with something hidden altered: the deal, a holding, or a private move."""

from collections import defaultdict
from collections.abc import Callable, Collection, Hashable, Iterable, Iterator, Mapping, Sequence
from dataclasses import fields, is_dataclass
from random import Random
from typing import Any

from attrs import astuple, evolve, frozen, has

from moo.gamekit import replaced
from moo.rules import Seat, State, View
from moo.rules.match import Match
from moo.testing.chance import FRACTIONS, Draw, Impossible, Scripted
from moo.testing.random_play import Turn, noted

_DRAWS_CHANGED = 4  # In each step.
_TRIES = 10


@frozen
class Alteration:
    """Two ways for one step to go, which only the `knowers` may be able to tell apart."""

    what: str
    knowers: Sequence[Seat]
    one: Turn
    other: Turn


def of_the_deal(turn: Turn, random: Random) -> Iterator[Alteration]:
    """Change one draw at a time. If it lands somewhere hidden, it must show nowhere else."""
    for index in random.sample(range(len(turn.draws)), min(len(turn.draws), _DRAWS_CHANGED)):
        yield from _of_one_draw(turn, index, random)


def _of_one_draw(turn: Turn, index: int, random: Random) -> Iterator[Alteration]:
    outcomes = [draw.outcome for draw in turn.draws]
    drawn, among = turn.draws[index]
    # Not a card that is drawn later in this step, which would then have to change too.
    shuffled = _is_of_a_shuffle(turn.draws, index)
    later = [draw.outcome for draw in turn.draws[index:] if draw.among != among and not shuffled]
    tries = (random.choice(among) for _ in range(_TRIES))
    instead = next((each for each in tries if each not in (drawn, *later)), drawn)
    changes = [(replaced(tuple(outcomes), index, instead), None if shuffled else 1)]
    if len(turn.draws[-1].among) == 1:
        # When a whole pack is dealt, one draw cannot change alone, but two cards can change places.
        outcomes[index], outcomes[-1] = outcomes[-1], drawn
        changes.append((tuple(outcomes), None if shuffled else 2))
    for luck, most_holders in changes:
        try:
            other = _again(turn, turn.before, luck)
        except Impossible:
            continue
        holders = _holders(turn.after, other.after)
        if holders or other.after.state.secret != turn.after.state.secret:
            yield Alteration("what was dealt", holders[:most_holders], turn, other)


def _is_of_a_shuffle(draws: Sequence[Draw], index: int) -> bool:
    """Whether it picks a place in a pack, and so can move cards among many hands."""
    among = draws[index].among
    sizes = {len(draw.among) for draw in draws if isinstance(draw.among, range)}
    is_a_place = isinstance(among, range) and not sizes.isdisjoint((len(among) - 1, len(among) + 1))
    return is_a_place or among is FRACTIONS


class StandIns:
    """Private and secret parts from other moments of play, by their shapes."""

    def __init__(self, turns: Iterable[Turn], random: Random) -> None:
        self._random = random
        self._privates: dict[Hashable, list[Any]] = defaultdict(list)
        self._secrets: dict[Hashable, list[Any]] = defaultdict(list)
        for turn in turns:
            state = turn.after.state
            self._secrets[_shape(state.secret)].append(state.secret)
            for part in state.private:
                self._privates[_shape(part)].append(part)

    def alterations(self, turn: Turn, seats: Iterable[Seat]) -> Iterator[Alteration]:
        """Give each of these seats, and then the secret, another value before the step."""
        assert turn.before is not None
        state = turn.before.state
        for seat in seats:
            part = self._random.choice(self._privates[_shape(state.private[seat])])
            altered = evolve(state, private=replaced(state.private, seat, part))
            if other := _again_from(turn, turn.before, altered):
                yield Alteration(f"what {turn.before.names[seat]} holds", [seat], turn, other)
        secret = self._random.choice(self._secrets[_shape(state.secret)])
        if other := _again_from(turn, turn.before, evolve(state, secret=secret)):
            # Whoever draws from a stored pack may know what they drew.
            was_drawn_from = turn.after.state.secret != state.secret
            knowers = _holders(turn.after, other.after) if was_drawn_from else []
            yield Alteration("the secret part", knowers, turn, other)


def of_the_move(
    turn: Turn, private_moves: Callable[[View[Any, Any]], Iterable[str]], random: Random
) -> Iterator[Alteration]:
    before, seat = turn.before, turn.seat
    if before is None or seat is None or turn.left:
        return
    lines = list(private_moves(before.view(seat)))
    turns = []
    for line in random.sample(lines, min(len(lines), 2)):
        with noted(f"private_moves gave {line!r}."):
            turns.append(evolve(turn, line=line, after=before.play(seat, line, Scripted())))
    if len(turns) == 2:
        yield Alteration(f"what {before.names[seat]} chose", [seat], turns[0], turns[1])


def _again_from(turn: Turn, before: Match, state: State[Any, Any, Any]) -> Turn | None:
    if state == before.state:
        return None
    try:
        return _again(turn, evolve(before, state=state), [draw.outcome for draw in turn.draws])
    except Exception:  # No real game could reach it: the card played is not held, or is out twice.
        return None


def _again(turn: Turn, before: Match | None, luck: Iterable[Any]) -> Turn:
    return evolve(turn, before=before, after=turn.redo(before, Scripted(luck)))


def _holders(one: Match, other: Match) -> list[Seat]:
    parts = zip(one.state.private, other.state.private, strict=True)
    return [seat for seat, (part, instead) in enumerate(parts) if part != instead]


def _shape(value: Any) -> Hashable:
    """How many dice or cards there are is no secret, so a stand-in must have as many."""
    if has(type(value)):
        value = astuple(value, recurse=False)
    if is_dataclass(value):
        value = tuple(getattr(value, field.name) for field in fields(value))
    if isinstance(value, Mapping):
        value = tuple(value.values())
    if isinstance(value, Collection) and not isinstance(value, str):
        return tuple(map(_shape, value))
    return type(value).__name__
