"""What there is to know. Nothing is hidden."""

from typing import TypeAlias

from attrs import frozen

from moo.gamekit.dice import Dice
from moo.games.yacht.boxes import BOXES, Box, Sheet, total
from moo.rules import Seat, State, Step, View

ROLLS = 3


@frozen
class TurnEnd:
    seat: Seat
    dice: Dice
    box: Box


@frozen
class Public:
    still_in: tuple[Seat, ...]
    turn: Seat
    sheets: tuple[Sheet, ...]
    dice: Dice = ()  # There are none at the start of a turn.
    rolls_left: int = ROLLS
    ended: TurnEnd | None = None  # The latest turn to end.

    @property
    def seats(self) -> int:
        return len(self.sheets)

    @property
    def sheet(self) -> Sheet:
        """That of the player on turn."""
        return self.sheets[self.turn]

    @property
    def round(self) -> int:
        return len(BOXES) + 1 - max(self.sheet.count(None), 1)

    @property
    def scores(self) -> dict[Seat, int]:
        return {seat: total(self.sheets[seat]) for seat in self.still_in}


# The dice to keep while the rest are rolled, or the box to fill.
Move: TypeAlias = Dice | Box
YachtState: TypeAlias = State[Public, None, None]
YachtStep: TypeAlias = Step[Public, None, None]
YachtView: TypeAlias = View[Public, None]
