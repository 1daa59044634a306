"""The lobby's people."""

from moo.commands.core.buttons import Section
from moo.commands.core.command import Call


def people_sections(call: Call) -> tuple[Section, ...]:
    return ()
