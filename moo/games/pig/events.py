"""What happens, and how each listener hears it."""

from collections.abc import Mapping

from attrs import frozen

from moo.gamekit.wording import final_standings
from moo.games.pig.state import BUST
from moo.rules import Event, Listener, Seat


@frozen
class Rolled(Event):
    seat: Seat
    die: int
    riding: int

    sound = "dice"

    def tell(self, listener: Listener) -> str:
        rolls = f"{listener.does(self.seat, 'roll')} {self.die}"
        if listener.seat == self.seat:
            return f"{rolls}."
        if listener.verbosity == "brief":
            return ""
        if self.riding == self.die:
            return f"{rolls}."
        if listener.verbosity == "full":
            return f"{rolls}, for {self.riding:,} riding."
        return f"{listener.does(self.seat, 'have')} {self.riding:,} riding."


@frozen
class Busted(Event):
    seat: Seat
    lost: int

    sound = "dice"

    def tell(self, listener: Listener) -> str:
        if listener.seat == self.seat:
            busts = f"You roll {BUST} and bust"
        elif listener.verbosity == "brief":
            return f"{listener.does(self.seat, 'bust')}."
        else:
            busts = f"{listener.does(self.seat, 'roll')} {BUST} and busts"
        return f"{busts}, losing {self.lost:,}." if self.lost else f"{busts}."


@frozen
class Reached(Event):
    """The hold that wins."""

    seat: Seat
    points: int
    scores: Mapping[Seat, int]

    def tell(self, listener: Listener) -> str:
        banks = f"{listener.does(self.seat, 'bank')} {self.points:,}, reaching the target."
        return f"{banks} {final_standings(listener, self.scores, 'point')}"
