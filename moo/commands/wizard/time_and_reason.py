"""For how long, and why: what may follow a wizard's command."""

import re

from moo.commands.core.command import Call
from moo.domain.speech import require_short
from moo.text.durations import leading_duration
from moo.text.english import sentence

FOR_GOOD = re.compile(r"(forever|for good|for ever|permanently)\b", re.IGNORECASE)

_REST_OF_A_TIME = re.compile(r"(for )?(month|year|[-0-9])")
_ANY_TIME = re.compile(
    r"\b((min|minute|hr|hour|day|week|month|year)s?|seconds|tomorrow|[0-9]+[smhdw]"
    rf"|{FOR_GOOD.pattern})\b"
)


def length_and_reason(call: Call, text: str, usual: int) -> tuple[int, str]:
    """`2 months` and `spam two weeks` are refused, or the time would pass for the reason."""
    seconds, reason = leading_duration(text.strip())
    words = reason.lower()
    if seconds == 0 or _REST_OF_A_TIME.match(words) or (not seconds and _ANY_TIME.search(words)):
        raise call.usage_error(
            "Give a time in minutes, hours, days or weeks, such as 2 hours, before any reason."
        )
    return seconds or usual, reason


def because(reason: str) -> str:
    """The end of a sentence."""
    require_short(reason)
    return sentence(f": {reason}") if reason else "."
