"""What games that are played for points share: a target, the scores, and the news of them."""

from collections.abc import Mapping
from typing import Protocol, TypeVar

from attrs import frozen

from moo.gamekit.turns import without
from moo.gamekit.wording import final_standings
from moo.rules import Event, Listener, Option, Seat, State


class _Seated(Protocol):
    @property
    def seats(self) -> int: ...


Public = TypeVar("Public", bound=_Seated)


def nothing_hidden(public: Public) -> State[Public, None, None]:
    return State(public, (None,) * public.seats, None)


def target(meaning: str, default: int, least: int = 10, most: int = 1000) -> Option:
    return Option("target", meaning, default, least, most, words="a target of {:,}".format)


@frozen
class Scoreboard:
    """The start of the public state of a game in which seats take turns toward a target."""

    still_in: tuple[Seat, ...]
    turn: Seat
    target: int
    scores: tuple[int, ...]

    @property
    def seats(self) -> int:
        return len(self.scores)

    @property
    def scores_still_in(self) -> dict[Seat, int]:
        return {seat: self.scores[seat] for seat in self.still_in}

    def rival(self, seat: Seat) -> Seat:
        """Whoever else has the most."""
        return max(without(seat, self.still_in), key=self.scores.__getitem__)


@frozen
class Banked(Event):
    seat: Seat
    points: int
    score: int

    def tell(self, listener: Listener) -> str:
        banks = f"{listener.does(self.seat, 'bank')} {self.points:,}"
        return f"{banks}, making {self.score:,}." if self.score > self.points else f"{banks}."


@frozen
class Finished(Event):
    scores: Mapping[Seat, int]

    def tell(self, listener: Listener) -> str:
        return final_standings(listener, self.scores, "point")
