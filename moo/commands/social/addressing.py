"""Telling whom a line is for from what it says."""

import re

from moo.commands.core.command import Call
from moo.model.records import Player


def first_word(typed: str) -> tuple[str, str]:
    """It ends at a space, or, as on a MUSH, at an equals sign."""
    first, *rest = re.split("[ =]", typed, maxsplit=1)
    return first, "".join(rest)


def require_someone_else(call: Call, other: Player) -> None:
    if other.id == call.player_id:
        raise call.usage_error("Name someone other than yourself.")
