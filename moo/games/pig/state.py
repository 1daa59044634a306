"""What there is to know. Nothing is hidden."""

from typing import Literal, TypeAlias

from attrs import frozen

from moo.gamekit.points import Scoreboard
from moo.rules import Seat, State, Step, View

BUST = 1


@frozen
class TurnEnd:
    seat: Seat
    points: int  # That were riding.
    banked: bool


@frozen
class Public(Scoreboard):
    riding: int = 0
    # The last roll, by whoever made it.
    die: int | None = None
    last_turn: TurnEnd | None = None

    def need(self, seat: Seat) -> int:
        """The points that a seat has yet to bank."""
        return self.target - self.scores[seat]

    @property
    def holding_wins(self) -> bool:
        return self.riding >= self.need(self.turn)


Move: TypeAlias = Literal["roll", "hold"]
PigState: TypeAlias = State[Public, None, None]
PigStep: TypeAlias = Step[Public, None, None]
PigView: TypeAlias = View[Public, None]
