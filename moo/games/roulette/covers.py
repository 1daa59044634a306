"""The ways to cover some of the wheel, with few spots, so that every covered pocket pays alike."""

from collections.abc import Sequence
from functools import cached_property
from itertools import permutations
from math import gcd

from attrs import frozen

from moo.games.roulette.wheel import COVERS, POCKETS, Bets, Spot

_DOZENS = ("first dozen", "second dozen", "third dozen")
_COLUMNS = ("column 1", "column 2", "column 3")
_HALVES = ("red", "black", "odd", "even", "1 to 18", "19 to 36")
_MOST_NUMBERS = 6  # Each takes a command, and is read out.


@frozen(slots=False)
class Cover:
    """Its layouts do equally well. Chance picks one, so that a leader cannot copy it."""

    layouts: tuple[tuple[Spot, ...], ...]

    @cached_property
    def pockets(self) -> int:
        return sum(len(COVERS[spot]) for spot in self.layouts[0])

    @cached_property
    def shares(self) -> tuple[int, ...]:
        """The units that go on each spot."""
        sizes = [len(COVERS[spot]) for spot in self.layouts[0]]
        return tuple(size // gcd(*sizes) for size in sizes)

    @property
    def pays(self) -> int:
        """In units, after paying for the spots that lose."""
        return sum(self.shares) * (36 - self.pockets) // self.pockets


@frozen
class Spread:
    cover: Cover
    unit: int

    @property
    def prize(self) -> int:
        return self.unit * self.cover.pays

    def ways_on(self, placed: Bets) -> list[Bets]:
        """For each layout that begins with the bets placed, the bets that remain."""
        stakes = [self.unit * share for share in self.cover.shares]
        ways = (tuple(zip(stakes, spots, strict=True)) for spots in self.cover.layouts)
        return [bets[len(placed) :] for bets in ways if bets[: len(placed)] == placed]


def _numbers(count: int) -> Cover:
    runs = (tuple(str((first + n) % len(POCKETS)) for n in range(count)) for first in POCKETS)
    return Cover(tuple(runs))


EVEN_MONEY = Cover(tuple((spot,) for spot in _HALVES))
WIDEST_FIRST = (
    Cover((("1 to 18", "third dozen"), ("19 to 36", "first dozen"))),
    Cover((*permutations(_DOZENS, 2), *permutations(_COLUMNS, 2))),
    EVEN_MONEY,
    Cover(tuple((spot,) for spot in (*_DOZENS, *_COLUMNS))),
    *map(_numbers, range(_MOST_NUMBERS, 0, -1)),
)


def safest(covers: Sequence[Cover], prize: int, chips: int, step: int) -> Spread:
    """The first cover that can win so much, or else all that will go on the last."""
    for cover in covers:
        unit = -(-prize // (cover.pays * step)) * step
        if unit * sum(cover.shares) <= chips:
            return Spread(cover, unit)
    return Spread(cover, chips // (sum(cover.shares) * step) * step)
