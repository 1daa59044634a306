"""Six-sided dice, rolled and spoken."""

from collections.abc import Iterable
from typing import TypeAlias

from moo.gamekit.english import NUMBER_WORDS, plural
from moo.rules import Chance

Dice: TypeAlias = tuple[int, ...]

FACES = range(1, 7)


def roll(count: int, chance: Chance) -> Dice:
    return tuple(sorted([chance.randint(1, 6) for _ in range(count)]))


def spoken_dice(dice: Iterable[int]) -> str:
    """`1 3 5 5 6`: with spaces, a screen reader says each die."""
    return " ".join(map(str, sorted(dice)))


def faces(face: int) -> str:
    """`fives`."""
    return plural(NUMBER_WORDS[face])
