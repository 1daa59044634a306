"""Finding names by some of their words, among thousands.

A name is searched as one string with a space on each side of every word, so the cost of a typed
word is one search for each name that is still in the running.
"""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import TypeVar

from moo.text.typed import folded

T = TypeVar("T")

_MOST_COMPARED = 100  # In characters.


def name_words(name: str) -> list[str]:
    return folded(name[:_MOST_COMPARED]).split()


@lru_cache(maxsize=8192)  # Several full rooms.
def searchable(*names: str) -> str:
    """`Liar's Dice` is ` liars dice `. For stored names, not for what is typed."""
    return f" {' '.join(word for name in names for word in name_words(name))} "


def with_words(words: Iterable[str], named: Sequence[tuple[str, T]]) -> list[T]:
    """Of pairs of a searchable name and an item, the items that have every one of the words."""
    return with_beginnings((f"{word} " for word in words), named)


def with_beginnings(starts: Iterable[str], named: Sequence[tuple[str, T]]) -> list[T]:
    """The items that have a word beginning with each of these."""
    for piece in {f" {start}" for start in starts}:
        named = [pair for pair in named if piece in pair[0]]
    return [item for _, item in named]
