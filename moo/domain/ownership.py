"""What players have built, as against what the world files define."""

from typing import TypeAlias

from moo.model.context import Context
from moo.model.records import Exit, Player, Room, Thing
from moo.model.world import World
from moo.text.refusal import Refused

Buildable: TypeAlias = Room | Exit | Thing


def builder_of(built: Buildable) -> int | None:
    """Whose quota it counts against. None for whatever the world files define."""
    return built.maker if isinstance(built, Thing) else built.owner


def built_by(world: World, player: int) -> list[Buildable]:
    return [*world.rooms_of[player], *world.exits_of[player], *world.things_made_by[player]]


def may_build_in(player: Player, room: Room) -> bool:
    return player.role == "wizard" or (player.role == "builder" and room.owner == player.id)


def stays_put(world: World, thing: Thing) -> bool:
    """Whether it furnishes its room, and so does not go back to its owner when idle."""
    room = world.rooms.get(thing.place)
    if room is None or thing.maker is None or thing.owner is None:
        return False
    return may_build_in(world.players[thing.owner], room)


def require_quota(ctx: Context, builder: Player) -> None:
    """Call once what is new is in the world: a refusal undoes it."""
    quota = ctx.settings.limits.building_quota
    if builder.role != "wizard" and len(built_by(ctx.world, builder.id)) > quota:
        raise Refused(f"That would go over your quota of {quota:,}. Try @audit, and @recycle.")
