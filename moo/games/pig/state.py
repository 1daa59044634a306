"""What there is to know. Nothing is hidden."""

from typing import Literal, TypeAlias

from attrs import frozen

from moo.rules import Seat, State, Step, View

BUST = 1


@frozen
class TurnEnd:
    seat: Seat
    points: int  # That were riding.
    banked: bool


@frozen
class Public:
    still_in: tuple[Seat, ...]
    turn: Seat
    target: int
    scores: tuple[int, ...]
    riding: int = 0
    # The last roll, by whoever made it.
    die: int | None = None
    last_turn: TurnEnd | None = None

    def need(self, seat: Seat) -> int:
        """The points that a seat has yet to bank."""
        return self.target - self.scores[seat]

    @property
    def scores_still_in(self) -> dict[Seat, int]:
        return {seat: self.scores[seat] for seat in self.still_in}

    @property
    def holding_wins(self) -> bool:
        return self.riding >= self.need(self.turn)


Move: TypeAlias = Literal["roll", "hold"]
PigState: TypeAlias = State[Public, None, None]
PigStep: TypeAlias = Step[Public, None, None]
PigView: TypeAlias = View[Public, None]
