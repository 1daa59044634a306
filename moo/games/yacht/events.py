"""What happens, and how each listener hears it."""

from attrs import frozen

from moo.gamekit.dice import Dice, spoken_dice
from moo.games.yacht.boxes import NAMES, Box
from moo.rules import Event, Listener, Seat


@frozen
class Rolled(Event):
    seat: Seat
    kept: Dice
    dice: Dice  # All five.

    sound = "dice"

    def tell(self, listener: Listener) -> str:
        seat, own = self.seat, listener.seat == self.seat
        if listener.verbosity == "brief" and not own:
            return ""
        if not self.kept:
            return f"{listener.does(seat, 'roll')} {spoken_dice(self.dice)}."
        if listener.verbosity == "full" and not own:
            keeps = f"{listener.does(seat, 'keep')} {spoken_dice(self.kept)}"
            return f"{keeps}, and rolls to {spoken_dice(self.dice)}."
        return f"{listener.does(seat, 'have')} {spoken_dice(self.dice)}."


@frozen
class Scored(Event):
    seat: Seat
    box: Box
    points: int
    bonus: int  # If this earned it.
    total: int

    def tell(self, listener: Listener) -> str:
        line = f"{listener.does(self.seat, 'score')} {self.points} in {NAMES[self.box]}"
        if self.bonus:
            line += f" and a bonus of {self.bonus}"
        return f"{line}, making {self.total}." if self.total > self.points > 0 else f"{line}."
