"""What a host may choose at `setup`."""

from collections.abc import Mapping
from typing import TypeAlias

from attrs import frozen

Options: TypeAlias = Mapping[str, int]

MOST_CHIPS = 1_000_000  # That a player may start with, in any game.


@frozen
class Option:
    """A whole number. Its `meaning` completes a sentence: `the score that wins`."""

    name: str
    meaning: str
    default: int
    least: int
    most: int
