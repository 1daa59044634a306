"""Mixed strategies."""

from bisect import bisect
from collections.abc import Mapping
from itertools import accumulate
from typing import TypeVar

from moo.rules import Chance

Choice = TypeVar("Choice")


def by_weight(weights: Mapping[Choice, float], chance: Chance) -> Choice:
    """As `random.choices` does, which a `Chance` lacks."""
    *bounds, total = accumulate(weights.values())
    return list(weights)[bisect(bounds, chance.random() * total)]
