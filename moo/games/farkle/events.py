"""What happens, and how each listener hears it."""

from attrs import frozen

from moo.gamekit import points
from moo.gamekit.dice import Dice, spoken_dice
from moo.gamekit.english import counted
from moo.gamekit.wording import agreeing
from moo.rules import Event, Listener, Seat


@frozen
class Rolled(Event):
    seat: Seat
    kept: Dice
    dice: Dice
    bankable: int

    sound = "dice"

    def tell(self, listener: Listener) -> str:
        seat, could = self.seat, f"could bank {self.bankable:,}"
        if listener.seat == seat:
            return f"You roll {spoken_dice(self.dice)}."
        if listener.verbosity == "brief":
            return ""
        rolls = listener.does(seat, "roll")
        if listener.verbosity == "full":
            if self.kept:
                rolls = f"{listener.does(seat, 'keep')} {spoken_dice(self.kept)}, rolls"
            return f"{rolls} {spoken_dice(self.dice)}, and {could}."
        if self.kept:
            return f"{rolls} {counted(len(self.dice), 'die')} and {could}."
        return f"{listener.does(seat, could)}."


@frozen
class Banked(points.Banked):
    def tell(self, listener: Listener) -> str:
        if listener.seat == self.seat or listener.verbosity != "normal":
            return super().tell(listener)
        # The roll before has just said how much.
        making = f", making {self.score:,}" if self.score > self.points else ""
        return f"{listener.does(self.seat, 'bank')} it{making}."


@frozen
class Farkled(Event):
    seat: Seat
    dice: Dice
    lost: int

    sound = "dice"

    def tell(self, listener: Listener) -> str:
        seat, losing = self.seat, f", losing {self.lost:,}" if self.lost else ""
        if listener.seat == seat or listener.verbosity == "full":
            rolls = f"{listener.does(seat, 'roll')} {spoken_dice(self.dice)}"
            return f"{rolls} and {agreeing(listener, seat, 'farkle')}{losing}."
        return f"{listener.does(seat, 'farkle')}{'' if listener.verbosity == 'brief' else losing}."


@frozen
class LastTurns(Event):
    seat: Seat

    def tell(self, listener: Listener) -> str:
        reaches = listener.does(self.seat, "reach")
        return f"{reaches} the target. Everyone else has one more turn."
