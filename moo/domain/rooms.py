"""Removing a room, whether a builder recycles it or the world files drop it."""

from attrs import evolve, frozen

from moo.model.records import Exit, Player, Thing
from moo.model.world import World


@frozen
class Removal:
    """What was in the room or led to it, as it was."""

    exits: list[Exit]
    players: list[Player]
    things: list[Thing]


def remove_room(world: World, room: int) -> Removal:
    """Its exits go too. Its people and things are left in the tavern, and nobody is told."""
    removal = Removal(
        [*world.exits_from[room], *world.exits_to[room]],
        [player for player in world.players if player.room == room],
        world.things_in[room],
    )
    world.rooms.remove(room)
    for exit_ in removal.exits:
        world.exits.remove(exit_.id)
    for player in removal.players:
        world.players.put(evolve(player, room=world.tavern.id))
    for thing in removal.things:
        world.things.put(evolve(thing, place=world.tavern.id))
    return removal
