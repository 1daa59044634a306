"""What players have built, as against what the world files define."""

from typing import TypeAlias

from moo.model.records import Exit, Player, Room, Thing
from moo.model.world import World

Work: TypeAlias = Room | Exit | Thing


def builder_of(built: Work) -> int | None:
    """Whose quota it counts against. None for whatever the world files define."""
    return built.maker if isinstance(built, Thing) else built.owner


def built_by(world: World, player: int) -> list[Work]:
    return [*world.rooms_of[player], *world.exits_of[player], *world.things_made_by[player]]


def may_build_in(player: Player, room: Room) -> bool:
    return player.role == "wizard" or (player.role == "builder" and room.owner == player.id)


def stays_put(world: World, thing: Thing) -> bool:
    """Whether it furnishes its room, and so does not go back to its owner when idle."""
    room = world.rooms.get(thing.place)
    if room is None or thing.maker is None or thing.owner is None:
        return False
    return may_build_in(world.players[thing.owner], room)
