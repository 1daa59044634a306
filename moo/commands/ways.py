"""A room's exits, by name and as GMCP."""

from moo.commands.command import Call
from moo.model.records import Exit
from moo.text.typed import plain


def exit_named(call: Call, phrase: str) -> Exit | None:
    for way in call.world.exits_from[call.player.room]:
        if any(plain(name) == phrase for name in (way.name, *way.aliases)):
            return way
    return None


def publish_room(call: Call) -> None:
    room = call.room
    ways = call.world.exits_from[room.id]
    call.scene.publish(
        call.id,
        "Room.Info",
        lambda: {"num": room.id, "name": room.name, "exits": {way.name: way.to for way in ways}},
    )
