"""Breaking a long line, for `@linelength`."""

import re
from functools import lru_cache


@lru_cache(maxsize=8)  # A whole room hears the same line.
def wrapped(text: str, width: int) -> tuple[str, ...]:
    """As `textwrap` would, which takes ten times as long.

    The indent keeps a player's words from starting a line, where a client may obey them.
    """
    text = f"{text} "
    first = _piece(width).match(text)
    assert first is not None
    rest = _piece(width - 1).findall(text, first.end())
    return first[0].rstrip(" "), *[" " + piece.rstrip(" ") for piece in rest]


@lru_cache(maxsize=2000)
def _piece(width: int) -> re.Pattern[str]:
    """As many whole words as fit, or else as much of one, and then the spaces."""
    # The engine backs up to a literal character far faster than to anything else.
    return re.compile(f"(?:.{{1,{width}}} (?<!  )|.{{1,{width}}}) *", re.DOTALL)
