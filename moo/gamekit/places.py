"""The end of a game: who comes where."""

from collections.abc import Iterable, Mapping
from typing import TypeAlias, TypeVar

from moo.rules import Event, Outcome, Seat, State, Step

Public = TypeVar("Public")
Private = TypeVar("Private")
Secret = TypeVar("Secret")

Places: TypeAlias = tuple[tuple[Seat, ...], ...]


def by_score(scores: Mapping[Seat, int]) -> Places:
    """Highest first, with equal scores in one place."""
    return tuple(
        tuple(seat for seat in scores if scores[seat] == score)
        for score in sorted(set(scores.values()), reverse=True)
    )


def one_each(seats: Iterable[Seat]) -> Places:
    return tuple((seat,) for seat in seats)


def last_step(
    state: State[Public, Private, Secret], events: tuple[Event, ...], places: Places
) -> Step[Public, Private, Secret]:
    """Seats with no place have left, and share the last one."""
    placed = {seat for place in places for seat in place}
    left = tuple(seat for seat in range(len(state.private)) if seat not in placed)
    winner = places[0][0] if len(places[0]) == 1 else None
    return Step(state, events, winner, outcome=Outcome((*places, left) if left else places))
