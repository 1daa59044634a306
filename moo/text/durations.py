"""Lengths of time, in seconds and as people type them."""

import re

MINUTE = 60
HOUR = 60 * MINUTE
DAY = 24 * HOUR

_SECONDS = {"second": 1, "minute": MINUTE, "hour": HOUR, "day": DAY, "week": 7 * DAY}
_LENGTH = re.compile(
    r"(?:(?:for|in) +)?([0-9]{1,6}|an?(?= )) *"
    r"(s|secs?|seconds?|m|mins?|minutes?|h|hrs?|hours?|d|days?|w|weeks?)?[.,:]?(?: +|$)",
    re.IGNORECASE,
)


def leading_duration(text: str) -> tuple[int | None, str]:
    """The seconds in `for 2 hours`, `30m` or a bare number of minutes, and what follows them."""
    found = _LENGTH.match(text)
    if found is None or not (found[1].isdigit() or found[2]):
        return None, text
    letter = (found[2] or "m")[0].lower()
    size = next(size for unit, size in _SECONDS.items() if unit[0] == letter)
    return (int(found[1]) if found[1].isdigit() else 1) * size, text[found.end() :]
