"""What two cards are worth before the flop.

Each line of the table is a kind of hand, best first, then its `top`, then its `equities`.
`python -m tools.holdem_table` makes it.
"""

from bisect import bisect_left
from collections.abc import Sequence
from functools import cache
from pathlib import Path

from attrs import frozen

from moo.gamekit.cards import Card, rank_of, suit_of

WIDTHS = (0.04, 0.1, 0.25, 0.5, 1.0)


@frozen
class StartingHand:
    place: int  # Among the kinds of hand, from 0 for the best.
    top: float  # The share of all hands that are at least as good.
    equities: tuple[float, ...]  # Against the best hands, for each share in WIDTHS.

    def equity(self, width: float = 1) -> float:
        """Its share of the pot at a showdown with one of the best `width` of all hands."""
        above = bisect_left(WIDTHS, width)
        if not above:
            return self.equities[0]
        part = (width - WIDTHS[above - 1]) / (WIDTHS[above] - WIDTHS[above - 1])
        return self.equities[above - 1] * (1 - part) + self.equities[above] * part


def kind_of(hole: Sequence[Card]) -> str:
    """`QQ`, `AKs` when suited, or `72o` when not."""
    low, high = sorted(hole, key=rank_of)
    if rank_of(low) == rank_of(high):
        return high[0] * 2
    return high[0] + low[0] + ("s" if suit_of(low) == suit_of(high) else "o")


def starting_hand(hole: Sequence[Card]) -> StartingHand:
    return table()[kind_of(hole)]


@cache
def table() -> dict[str, StartingHand]:
    rows = map(str.split, Path(__file__).with_suffix(".txt").read_text().splitlines())
    return {
        kind: StartingHand(place, float(top), tuple(map(float, rest)))
        for place, (kind, top, *rest) in enumerate(rows)
    }
