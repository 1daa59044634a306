"""Passing a player's words on, so that no part of them looks like the server's own."""

import re

from moo.text.typed import QUOTES

# Letters and symbols that show as blanks, and marks that do not show at all.
_BLANKS = "\u115f\u1160\u2800\u3164\uffa0"
_UNSEEN = "\u034f\u17b4\u17b5\u180b-\u180f\u200c\u200d\ufe00-\ufe0f\U000e0100-\U000e01ef"
_PADDING = re.compile(rf"[\s{_BLANKS}{_UNSEEN}]{{4,}}")
# With all that looks like one, or that an ASCII client is sent as one.
_QUOTES = (
    f"{QUOTES}\xa8\u02ba\u02dd\u0385\u05f4\u1cd3\u1fc1\u1fed\u1fee\u201e\u201f\u2033\u275d\u275e"
    "\u2760\u2834\u2e42\u3003\u301d-\u301f\uff02\U0001f676-\U0001f678"
)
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
