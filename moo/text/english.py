"""Plurals, lists and lengths of time, worded to be spoken."""

from collections.abc import Iterable
from itertools import islice

from moo.text.durations import DAY, HOUR, MINUTE


def plural(noun: str) -> str:
    if noun in ("die", "life"):
        return {"die": "dice", "life": "lives"}[noun]
    if noun.endswith("y") and noun[-2:-1] not in "aeiou":
        return f"{noun[:-1]}ies"
    return noun + ("es" if noun.endswith(("s", "x", "sh", "ch")) else "s")


def counted(count: int, noun: str) -> str:
    """`1 credit`, `1,000 credits`, `2 dice`."""
    return f"{count:,} {noun if abs(count) == 1 else plural(noun)}"


def with_article(noun: str) -> str:
    return f"{'an' if noun[0].lower() in 'aeiou' else 'a'} {noun}"


def capitalised(text: str) -> str:
    """Unlike `str.capitalize`, leaves the names in the rest of the text alone."""
    return text[:1].upper() + text[1:]


def sentence(text: str) -> str:
    """The text with closing punctuation, so that a screen reader pauses after it."""
    return text if text.rstrip("\"')").endswith((".", "!", "?")) else f"{text}."


def listed(items: Iterable[str], conjunction: str = "and") -> str:
    """`Ada, Bo and Cy`."""
    *most, last = list(items) or [""]
    return f"{', '.join(most)} {conjunction} {last}" if most else last


def summarised(items: Iterable[str], total: int, most: int = 6) -> str:
    """`Ada, Bo and 98 others`. Reads no more items than it says."""
    if total <= most:
        return listed(items)
    return listed([*islice(items, most - 1), counted(total - most + 1, "other")])


def duration(seconds: float) -> str:
    """`45 seconds`, `1 minute 30 seconds`, `2 hours`: the two largest units."""
    left = max(round(seconds), 0)
    parts = []
    for unit, size in (("day", DAY), ("hour", HOUR), ("minute", MINUTE), ("second", 1)):
        count, left = divmod(left, size)
        if count:
            parts.append(counted(count, unit))
    return " ".join(parts[:2]) or "0 seconds"


def percent(chance: float) -> str:
    """`42 percent`. Only what is certain or impossible is rounded to 100 or 0."""
    if 0 < chance < 0.01:
        return "under 1 percent"
    return "over 99 percent" if 0.99 < chance < 1 else f"{round(chance * 100)} percent"


def ago(seconds: float) -> str:
    """To the minute."""
    return f"{duration(seconds // MINUTE * MINUTE)} ago" if seconds >= MINUTE else "just now"
