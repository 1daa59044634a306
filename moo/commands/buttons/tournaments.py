"""The lobby's tournaments."""

from moo.commands.core.buttons import Section
from moo.commands.core.command import Call


def tournament_section(call: Call) -> Section:
    return Section("tournaments", "Tournaments")
