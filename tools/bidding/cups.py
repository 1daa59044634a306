"""What a cup may hold, as arrays."""

from functools import cache
from itertools import combinations_with_replacement
from math import factorial, prod

import numpy as np
from attrs import frozen

from moo.gamekit.dice import FACES
from tools.arrays import Array

FLOAT = np.float32

# Below 1, rare cups such as four of a kind are drawn more often, and weigh less.
_SKEW = 0.6


@frozen(eq=False)
class Cups:
    counts: Array  # By face, then cup. Faces count from 1, after a row of zeros.
    chances: Array

    def __len__(self) -> int:
        return len(self.chances)

    def dice(self, cup: int) -> tuple[int, ...]:
        return tuple(face for face in FACES for _ in range(self.counts[face, cup]))


@cache
def all_cups(dice: int) -> Cups:
    """Alike ones are together, from the most even to all of a kind."""
    cups = combinations_with_replacement(FACES, dice)
    counts = sorted(([cup.count(face) for face in (0, *FACES)] for cup in cups), key=sorted)[::-1]
    ways = [factorial(dice) / prod(map(factorial, cup)) for cup in counts]
    return Cups(np.array(counts).T, np.array(ways, FLOAT) / len(FACES) ** dice)


def some_cups(dice: int, size: int, random: np.random.RandomState) -> Cups:
    """An even spread of cups, each in six rotations, so that no face is favoured."""
    cups = all_cups(dice)
    if len(cups) <= size:
        return cups
    skewed, kinds = cups.chances.astype(float) ** _SKEW, size // len(FACES)
    marks = (np.arange(kinds) + random.random_sample()) / kinds * skewed.sum()
    drawn = np.searchsorted(skewed.cumsum()[:-1], marks)
    shuffled = np.stack([random.permutation(cups.counts[1:, cup]) for cup in drawn], axis=1)
    rotations = np.hstack([np.roll(shuffled, turn, axis=0) for turn in FACES])
    counts = np.vstack([np.zeros_like(rotations[0]), random.permutation(rotations)])
    weights = np.tile(cups.chances[drawn] / skewed[drawn], len(FACES))
    return Cups(counts, (weights / weights.sum()).astype(FLOAT))
