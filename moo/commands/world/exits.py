"""Finding a room's exits by name."""

from moo.commands.core.command import Call
from moo.model.records import Exit
from moo.text.typed import plain


def exit_named(call: Call, phrase: str) -> Exit | None:
    for exit_ in call.world.exits_from[call.player.room]:
        if any(plain(name) == phrase for name in (exit_.name, *exit_.aliases)):
            return exit_
    return None


def way_to_tavern(call: Call) -> str:
    """What to type to get there from anywhere."""
    return "home" if call.world.home_of(call.player) == call.world.tavern else "home tavern"
