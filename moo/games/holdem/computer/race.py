"""What chips are worth under a limit on hands, when a lead at the end is all that counts.

A player is safe once their lead covers the blinds that they have still to post. Between two
players each pot of blinds brings its winner a step nearer to that, so the game is a race.
"""

from math import log

from moo.games.holdem.state import Public
from moo.rules import Seat

# The leader can wait for better cards to go all in with, and that is all their edge. Waiting for
# the best of n hands adds about this much, times the logarithm of n, to an even chance.
PATIENCE = 0.06


class Race:
    """For one seat against all the rest. `chips` is what it holds once this hand is over."""

    def __init__(self, public: Public, seat: Seat) -> None:
        self.total = sum(public.chips) + public.pot
        self.hands_left = public.last_hand - public.hand
        self.own_blinds = self.rival_blinds = 0
        blind, on_button = public.blind, public.button == seat
        for hand in range(public.hand, public.last_hand):
            if public.double_every and hand % public.double_every == 0 and blind < self.total:
                blind *= 2
            # At a larger table the order changes as players go out, so it assumes the worst.
            on_button = not on_button and len(public.still_in) == 2
            self.own_blinds += blind if on_button else 2 * blind
            self.rival_blinds += 2 * blind if on_button else blind

    def need(self, chips: int) -> float:
        """It is safe once it has won more than this."""
        return self.total / 2 + self.own_blinds - chips

    def slack(self, chips: int) -> float:
        """A lone rival is safe once it has lost more than this."""
        return chips + self.rival_blinds - self.total / 2

    def is_safe(self, chips: int) -> bool:
        return self.need(chips) < 0

    def chance(self, chips: int) -> float:
        """To win the game against a lone rival."""
        if self.is_safe(chips) or chips == self.total:
            return 1
        if self.slack(chips) < 0 or not chips:
            return 0
        if not self.hands_left:
            return 0.5
        pot = (self.own_blinds + self.rival_blinds) / self.hands_left
        own, rivals = (max(gap / pot + 0.5, 1) for gap in (self.need(chips), self.slack(chips)))
        return 0.5 + PATIENCE * log(rivals / own)
