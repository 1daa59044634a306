"""ASCII for a client that would show UTF-8 as gibberish."""

from functools import lru_cache

from anyascii import anyascii

from moo.text.typed import LONGEST_LINE, safe

# Some client or other obeys a line that starts with one of these.
_ORDERS = ("#$#", "!!sound(", "!!music(", "$sphook")


# A whole room hears the same line.
@lru_cache(maxsize=8)
def transliterated(text: str) -> str:
    line = safe(anyascii(text))
    if len(line) > 2 * LONGEST_LINE:
        # A symbol's name can be ten times its size, enough to overflow a slow listener's buffer.
        line = text.encode("ascii", "replace").decode()
    return f" {line}" if line.lower().startswith(_ORDERS) else line
