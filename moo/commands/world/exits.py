"""A room's exits, by name and as GMCP."""

from attrs import evolve

from moo.commands.core.command import Call, Session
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


def publish_exits(call: Call, room: int) -> None:
    """For everyone in a room whose name or exits have changed."""
    for player in call.world.online_in.ids(room):
        publish_room(on_behalf_of(call, player))


def on_behalf_of(call: Call, player: int) -> Call:
    """A call that shows things to another player, whose own session is out of reach."""
    return call if player == call.player_id else evolve(call, player_id=player, session=Session())


def publish_room(call: Call) -> None:
    room = call.room
    exits = call.world.exits_from[room.id]
    call.ctx.publish(
        call.player_id,
        "Room.Info",
        lambda: {
            "num": room.id,
            "name": room.name,
            "exits": {exit_.name: exit_.to for exit_ in exits},
        },
    )
