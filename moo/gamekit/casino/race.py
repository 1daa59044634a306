"""Where a seat stands in the race for first place, which is all that an expert bets for."""

from attrs import frozen

from moo.gamekit.casino.state import CasinoRounds
from moo.rules import Seat

NO_RIVAL = "You have no rival to catch, and every bet favours the house."


@frozen
class Race:
    chips: int
    to_lead: int  # The fewest chips that would be first, as the others stand. Ties go by seat.
    rounds_left: int  # With this one.

    @classmethod
    def of(cls, casino: CasinoRounds, seat: Seat) -> "Race":
        to_lead = (casino.chips[rival] + (rival < seat) for rival in casino.seated if rival != seat)
        return cls(casino.chips[seat], max(to_lead, default=0), casino.rounds - casino.round + 1)

    @property
    def shortfall(self) -> int:
        return max(self.to_lead - self.chips, 0)

    @property
    def lead(self) -> int:
        """The chips that it could lose, and still be first."""
        return max(self.chips - self.to_lead, 0)
