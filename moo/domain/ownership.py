"""What players have built, who may change it, and how much each may build."""

from moo.model.context import Context
from moo.model.objects import Buildable, is_from_files
from moo.model.records import Exit, Player, Room, Thing
from moo.model.world import World
from moo.text.english import capitalised
from moo.text.nouns import bare
from moo.text.refusal import Refused


def builder_of(built: Buildable) -> int | None:
    """Whose quota it counts against. None for whatever the world files define."""
    return built.maker if isinstance(built, Thing) else built.owner


def built_by(world: World, player: int) -> list[Buildable]:
    return [*world.rooms_of[player], *world.exits_of[player], *world.things_made_by[player]]


def may_build_in(player: Player, room: Room) -> bool:
    return player.role == "wizard" or (player.role != "player" and room.owner == player.id)


def stays_put(world: World, thing: Thing) -> bool:
    """Whether it furnishes its room or container, and so does not go back when idle."""
    if box := world.things.get(thing.place):
        return box.owner == thing.owner
    room = world.rooms.get(thing.place)
    if room is None or thing.maker is None or thing.owner is None:
        return False
    return may_build_in(world.players[thing.owner], room)


def belongs_where_it_is(world: World, built: Buildable) -> bool:
    """A room, scenery, or a thing that its owner may leave there for good."""
    if isinstance(built, Thing):
        return (is_from_files(built) and built.lent_from is None) or stays_put(world, built)
    return True


def require_quota(ctx: Context, builder: Player) -> None:
    """Call once what is new is in the world: a refusal undoes it."""
    quota = ctx.settings.limits.building_quota
    if builder.role != "wizard" and len(built_by(ctx.world, builder.id)) > quota:
        raise Refused(f"That would go over your quota of {quota:,}. Try @audit, and @recycle.")


def label(built: Buildable) -> str:
    """`the room Den (#12)`."""
    name = bare(built.name) if isinstance(built, Thing) else built.name
    return f"the {type(built).__name__.lower()} {name} (#{built.id})"


def takes_a_wizard(
    world: World, player: Player, built: Buildable, *, only_moving: bool = False
) -> bool:
    """Whether the player may change it only as a wizard. Refuses if they may not at all.

    An exit that is about to be made is judged like one that exists.
    """
    if builder_of(built) is None and not (only_moving and built.owner):
        raise Refused(
            f"{capitalised(label(built))} comes from the world's files, and can't be changed from"
            " inside. Type @audit for what you can change."
        )
    room = world.rooms[built.room] if isinstance(built, Exit) else None
    owns = built.owner == player.id
    if player.role != "player" and owns and (room is None or room.owner == player.id):
        return False
    if player.role == "wizard":
        return True
    if room and owns:
        raise Refused(f"An exit from {room.name} is not yours to make or change. Ask a wizard.")
    raise Refused(f"You can't change {label(built)}. Type @audit for what you can change.")
