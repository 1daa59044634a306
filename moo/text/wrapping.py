"""Breaking a long line, for `@linelength`."""

import re
from functools import lru_cache


@lru_cache(maxsize=8)  # A whole room hears the same line.
def wrapped(text: str, width: int) -> tuple[str, ...]:
    """As `textwrap` would, which takes ten times as long.

    The indent keeps a player's words from starting a line, where a client may obey them.
    """
    first = _piece(width).match(text)
    assert first is not None
    rest = _piece(width - 1).findall(text[first.end() :].strip(" "))
    return first[1], *[f" {piece}" for piece in rest if piece]


@lru_cache(maxsize=2000)
def _piece(width: int) -> re.Pattern[str]:
    """As many whole words as fit, or else as much of one, and then the spaces."""
    return re.compile(f"(.{{0,{width - 1}}}[^ ](?= |$)|.{{0,{width}}}) *")
