"""Bids on the dice under the cups, as they are typed and spoken."""

import re
from collections.abc import Callable
from functools import lru_cache

from attrs import frozen

from moo.gamekit.dice import FACES
from moo.gamekit.english import NUMBER_WORDS, counted, whole_number
from moo.rules import Refused

_TIMES = re.compile(r"(?<![a-z])[x*\u00d7](?![a-z])|,(?![0-9]{3})")
_PLURAL_ENDINGS = ("", "s", "'s", "es")


@frozen
class Bid:
    """A claim that at least `count` dice show `face`."""

    count: int
    face: int

    @property
    def command(self) -> str:
        return f"bid {self.count} {self.face}"

    def __str__(self) -> str:
        """`1 five`, `4 sixes`."""
        return _spoken(self.count, self.face)


@lru_cache(maxsize=1024)
def _spoken(count: int, face: int) -> str:
    return counted(count, NUMBER_WORDS[face])


def looks_like_bid(text: str) -> bool:
    """Whether the text is a count and a face, even impossible ones."""
    return _numbers(text) is not None


def read_bid(text: str, advice: Callable[[], str]) -> Bid:
    """The bid in `4 5`, `4 5's`, `four fives` or `4x5`, or a refusal that ends with the advice."""
    numbers = _numbers(text)
    if numbers is None:
        raise Refused(f"A bid is a count and then a face. {advice()}")
    count, face = numbers
    if face not in FACES:
        raise Refused(f"The faces of a die are 1 to 6. {advice()}")
    if count == 0:
        raise Refused(f"A bid needs at least 1 die. {advice()}")
    return Bid(count, face)


def _numbers(text: str) -> tuple[int, int] | None:
    if whole_number(text) is not None:  # `twenty five` may be a count that lacks its face.
        return None
    *first, last = _TIMES.sub(" ", text).split() or [""]
    count = whole_number(" ".join(first))
    readings = (whole_number(last.removesuffix(ending)) for ending in _PLURAL_ENDINGS)
    face = next((number for number in readings if number is not None), None)
    return None if count is None or face is None else (count, face)
