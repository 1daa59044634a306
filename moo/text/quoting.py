"""Passing a player's words on, so that no part of them looks like the server's own."""

import re

from moo.text.typed import QUOTES

# The last few are letters and symbols that show as blanks.
_PADDING = re.compile(r"[\s\u115f\u1160\u2800\u3164\uffa0\u200c\u200d]{4,}")
_QUOTES = f"{QUOTES}\u02ba\u02dd\u201e\u201f\u2033\u275d\u275e\u301d-\u301f\uff02"  # And the like.
_QUOTE = f"[{_QUOTES}]"
_QUOTATION_OR_STRAY = re.compile(
    rf"((?<![\w.!?]){_QUOTE}(?![\s.,!?])[^{_QUOTES}]*(?<![\s,]){_QUOTE})|{_QUOTE}"
)


def unpadded(text: str) -> str:
    """A run of blanks could push the rest to the start of a line on the listener's screen."""
    return _PADDING.sub(" ", text)


def quoted(text: str) -> str:
    """In quotation marks. A mark inside that would seem to close them becomes a single one."""
    if '"' in text or "    " in text or not text.isascii():
        text = _QUOTATION_OR_STRAY.sub(lambda found: found[1] or "'", unpadded(text))
    return f'"{text}"'
