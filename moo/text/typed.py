"""Making typed text safe to show, and plain to compare."""

import re
import unicodedata
from collections.abc import Iterable
from difflib import SequenceMatcher, get_close_matches
from heapq import nlargest
from itertools import filterfalse

LONGEST_LINE = 4096  # In bytes.
ARTICLES = frozenset({"a", "an", "the"})
QUOTES = '"\u201c\u201d'

_ONE_QUOTATION = re.compile(f"[{QUOTES}]([^{QUOTES}]*)[{QUOTES}]")
_STRAIGHT_QUOTES = str.maketrans("\u2018\u2019\u02bc\u201c\u201d", "'''\"\"")
_ESCAPE_SEQUENCE = re.compile(r"\x1b(?:\[[0-?]*[ -/]*[@-~]?|O[@-~]?)")
# Joiners are invisible too, but emoji and several scripts cannot be written without them.
_JOINERS = "\u200c\u200d"
_UNSAFE_CATEGORIES = frozenset({"Cc", "Cf", "Cs"})
_NOT_A_WORD = re.compile(r"[^\w@? ]+|_")
_MOST_COMPARED = 40  # Of the known words, letter by letter.


def without_escapes(text: str) -> str:
    """Drop what arrow keys send, and pasted colour codes."""
    return _ESCAPE_SEQUENCE.sub("", text)


def safe(text: str) -> str:
    """One line of mere text: no escapes, controls, line breaks or direction overrides."""
    if text.isprintable() or text.replace("\u200c", "").replace("\u200d", "").isprintable():
        return text
    return "".join(
        " " if char.isspace() else char
        for char in without_escapes(text)
        if char in _JOINERS or char == "\t" or unicodedata.category(char) not in _UNSAFE_CATEGORIES
    )


def straightened(text: str) -> str:
    """The curly quotes of phone keyboards, as ASCII."""
    return text if text.isascii() else text.translate(_STRAIGHT_QUOTES)


def single_spaced(text: str) -> str:
    """On one line, with straight quotes and no stray spaces."""
    return " ".join(straightened(text).split())


def unquoted(text: str, lead_in: str = "") -> str:
    """The words themselves: `with "Hello"` is `Hello`, if `with` may lead in."""
    first, _, rest = text.strip().partition(" ")
    text = (rest if first.lower() == lead_in else text).strip()
    quotation = _ONE_QUOTATION.fullmatch(text)
    return quotation[1].strip() if quotation else text


def words_of(text: str) -> list[str]:
    """The words of a command, in lower case and without a final full stop."""
    return straightened(text).lower().strip().removesuffix(".").split()


def plain(text: str) -> str:
    """A command as it is compared: `Drop  the board.` is `drop board`."""
    return " ".join(filterfalse(ARTICLES.__contains__, words_of(text)))


def folded(name: str) -> str:
    """A name whatever its case, apostrophes and hyphens: `Liar's-Dice` is `liars dice`."""
    return " ".join(_NOT_A_WORD.sub(" ", straightened(name).lower().replace("'", "")).split())


def nearest(word: str, known: Iterable[str], most: int = 1, cutoff: float = 0.7) -> list[str]:
    """The known words that a slip of the fingers may have turned into this one."""
    matcher = SequenceMatcher(b=word[:40])

    def letters_shared(other: str) -> float:
        matcher.set_seq1(other)
        return matcher.quick_ratio() if matcher.real_quick_ratio() >= cutoff else 0

    # A full comparison is ten times as dear, and a room may hold hundreds of like names.
    likely = nlargest(_MOST_COMPARED, known, key=letters_shared)
    return get_close_matches(word[:40], likely, n=most, cutoff=cutoff)
