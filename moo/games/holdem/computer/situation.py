"""A two-player decision in the coarse terms of the solved strategy. Its solver shares them."""

from bisect import bisect
from math import floor, log, sqrt
from typing import NamedTuple, TypeAlias

from moo.games.holdem.computer.strength import GOOD_DRAW, Strength
from moo.rules import Chance

Key: TypeAlias = tuple[str | int, ...]

DEEPEST = 60  # Big blinds. More are played as if there were this many.
TINY_BET = 1 / 16  # Of the pot. Smaller bets are answered alike.
# Where hands are cut into buckets, by the share of all hands that are ahead.
_BEATEN = (
    0.006,
    0.016,
    0.03,
    0.05,
    0.08,
    0.12,
    0.17,
    0.23,
    0.3,
    0.37,
    0.45,
    0.55,
    0.65,
    0.77,
    0.88,
)
RIVER_BUCKETS = len(_BEATEN) + 1
BUCKETS = 2 * RIVER_BUCKETS


def bucket(hand: Strength) -> int:
    """Hands with no draw come first, then those with a poor one and a good one, half as finely."""
    made = bisect(_BEATEN, hand.beaten)
    if not hand.draw.outs:
        return made
    return RIVER_BUCKETS + (made + RIVER_BUCKETS * (hand.draw.outs >= GOOD_DRAW)) // 2


class Situation(NamedTuple):
    """As the player on turn sees it, with chips counted in big blinds."""

    street: int  # From 0 before the flop to 3 on the river.
    button: bool
    raisers: str  # Who has bet or raised in this hand, the latest last: `m` for me, `r` for rival.
    raised: bool  # Whether the rival has raised its bet, from the flop on.
    stake: float  # In this hand.
    owed: float
    behind: float  # What both could still bet after a call.

    @property
    def pot(self) -> float:
        """After a call."""
        return 2 * (self.stake + self.owed)

    def usual_raise(self) -> float:
        """What it adds to a call. The cards play no part, so the size tells nothing about them."""
        if self.street:
            share = 0.5 if self.street == 1 and not self.owed else 0.7
        elif self.button and not self.raisers:
            share = 0.75 if self.behind > 30 else 0.5
        else:
            share = 1
        added, called = share * self.pot, self.pot / 2
        committed = called + added >= (0.6 if self.street else 0.22) * (called + self.behind)
        return self.behind if committed else added

    def key(self, chance: Chance) -> Key:
        """The spot, then the stake, the rival's bet and the chips behind, on coarse scales."""
        spot = f"{self.street}{'B' if self.button else 'b'}{self.raisers}{'+' * self.raised}"
        stake = band(max(self.stake, 1), 2, chance)
        bet = (
            band(max(self.owed / (2 * self.stake), TINY_BET), sqrt(2), chance) if self.owed else "-"
        )
        if not self.behind:
            return spot, stake, bet, "-"
        depth = band(min(self.behind, DEEPEST) / self.pot, 2 if self.street else sqrt(2), chance)
        return spot, stake, bet, f"{depth}{'!' * (self.usual_raise() == self.behind)}"


def band(amount: float, step: float, chance: Chance) -> int:
    """A power of `step`, rounded up or down by lot: a fixed edge is one that bets could hug."""
    return floor(log(amount, step) + chance.random())
