"""Rooms: what clients are sent of one, and removing one, for builders and the world files alike."""

from attrs import evolve, frozen

from moo.domain.objects.changes import forget
from moo.model.context import Context
from moo.model.records import Exit, Player, Thing
from moo.model.world import World


@frozen
class Removal:
    """What was in the room or led to it, as it was."""

    exits: list[Exit]
    players: list[Player]
    things: list[Thing]


def remove_room(world: World, room: int) -> Removal:
    """Its exits go too. Its people go to the tavern, untold. The caller must move its things."""
    removal = Removal(
        [*world.exits_from[room], *world.exits_to[room]],
        [player for player in world.players if player.room == room],
        world.things_in[room],
    )
    world.rooms.remove(room)
    forget(world, room)
    for exit_ in removal.exits:
        world.exits.remove(exit_.id)
    for player in removal.players:
        world.players.put(evolve(player, room=world.tavern.id))
    return removal


def publish_room(ctx: Context, room: int, *players: int) -> None:
    """To these players, or else to everyone there, as when its name or exits have changed."""
    name, exits = ctx.world.rooms[room].name, ctx.world.exits_from[room]
    info = {"num": room, "name": name, "exits": {exit_.name: exit_.to for exit_ in exits}}
    for player in players or ctx.world.online_in.ids(room):
        ctx.publish(player, "Room.Info", info)
