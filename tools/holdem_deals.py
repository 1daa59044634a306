"""How hold'em hands move between buckets and fare at a showdown, counted over seeded deals."""

from random import Random
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from moo.gamekit.cards import DECK, Cards
from moo.games.holdem.computer.situation import BUCKETS, RIVER_BUCKETS, bucket
from moo.games.holdem.computer.strength import Strength
from moo.games.holdem.starting_hands import starting_hand, table
from moo.games.holdem.state import COMMUNITY_CARDS, FLOP_CARDS
from tools.arrays import Array

ByHand: TypeAlias = NDArray[np.int64]  # A row for each deal.

RIVER = 3
SIZES = (len(table()), BUCKETS, BUCKETS, RIVER_BUCKETS)  # The buckets of each street.


class Deals:
    """Each deal gives out the whole deck, as community cards and 23 hands."""

    def __init__(self, count: int) -> None:
        random = Random(0)
        dealt = np.array([_deal(tuple(random.sample(DECK, len(DECK)))) for _ in range(count)])
        *streets, places = dealt.transpose(2, 0, 1)
        held = np.bincount(streets[0].ravel(), minlength=SIZES[0])
        self.shares: Array = (held / places.size).astype(np.float32)  # Of the starting hands.
        # By street: the chance of each next bucket, and wins less losses against each bucket.
        self.moves = [_moves(streets[n], streets[n + 1], SIZES[n : n + 2]) for n in range(RIVER)]
        self.edges = [_edges(streets[n], places, size) for n, size in enumerate(SIZES)]


def _deal(deck: Cards) -> list[list[int]]:
    """Each hand's bucket on every street, then how many of the others it beats."""
    community, rest = deck[:COMMUNITY_CARDS], deck[COMMUNITY_CARDS:]
    rows, values = [], []
    for hole in zip(rest[::2], rest[1::2], strict=False):
        streets = [Strength(hole, community[:n]) for n in range(FLOP_CARDS, COMMUNITY_CARDS + 1)]
        rows.append([starting_hand(hole).place, *map(bucket, streets)])
        values.append(streets[-1].value)
    return [[*row, sorted(values).index(own)] for row, own in zip(rows, values, strict=True)]


def _moves(before: ByHand, after: ByHand, shape: tuple[int, ...]) -> Array:
    moved = np.zeros(shape)
    np.add.at(moved, (before, after), 1)
    return np.asarray(moved / moved.sum(axis=1, keepdims=True).clip(1), dtype=np.float32)


def _edges(buckets: ByHand, places: ByHand, size: int) -> Array:
    met, lead = np.zeros((2, size, size))
    for seats in range(1, buckets.shape[1]):
        pairs = buckets, np.roll(buckets, seats, axis=1)
        np.add.at(met, pairs, 1)
        np.add.at(lead, pairs, np.sign(places - np.roll(places, seats, axis=1)))
    return np.asarray(lead / met.clip(1), dtype=np.float32)
