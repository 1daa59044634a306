"""Telling whom a line is for from what it says."""

import re


def first_word(typed: str) -> tuple[str, str]:
    """It ends at a space, or, as on a MUSH, at an equals sign."""
    first, *rest = re.split("[ =]", typed, maxsplit=1)
    return first, "".join(rest)
