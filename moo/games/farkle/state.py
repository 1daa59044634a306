"""What there is to know. Nothing is hidden."""

from typing import Literal, TypeAlias

from attrs import frozen

from moo.gamekit.dice import Dice
from moo.gamekit.points import Scoreboard
from moo.games.farkle.scoring import STEP, points
from moo.rules import Seat, State, Step, View


@frozen
class TurnEnd:
    seat: Seat
    dice: Dice  # The last roll.
    points: int  # Banked, or lost.
    banked: bool


@frozen
class Public(Scoreboard):
    dice: Dice = ()  # The roll to keep from. There is none at the start of a turn.
    aside: Dice = ()  # The rest of the six.
    riding: int = 0  # From this turn's earlier rolls.
    # Once the target is banked: who has yet to finish a last turn. The first is on turn.
    last_turns: tuple[Seat, ...] | None = None
    ended: TurnEnd | None = None  # The latest turn to end.

    @property
    def bankable(self) -> int:
        return self.riding + points(self.dice)

    def to_lead(self, seat: Seat) -> int:
        """The points that a seat must bank to be ahead of everyone."""
        return self.scores[self.rival(seat)] + STEP - self.scores[seat]


# Dice are set aside, and the rest rolled. A turn's first roll sets none aside.
Move: TypeAlias = Dice | Literal["bank"]
FarkleState: TypeAlias = State[Public, None, None]
FarkleStep: TypeAlias = Step[Public, None, None]
FarkleView: TypeAlias = View[Public, None]
