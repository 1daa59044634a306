"""Finding a room, exit or thing for a builder, and deciding who may change it."""

import re

from moo.commands.building.name_rules import rooms_called, spoken_words
from moo.commands.core.command import Call, command
from moo.commands.core.matching import MOST_LISTED, carried_first, find_thing, player_named
from moo.commands.wizard.action_log import record_act
from moo.commands.world.exits import exit_named
from moo.domain.ownership import Work, builder_of, built_by
from moo.model.records import Exit, Room, Thing
from moo.model.world import World
from moo.text.english import capitalised, listed
from moo.text.refusal import Refused
from moo.text.typed import plain

_NUMBER = re.compile(r"#([0-9]{1,18})")


def label(work: Work) -> str:
    """`the room Den (#12)`."""
    return f"the {type(work).__name__.lower()} {work.name} (#{work.id})"


def authorise(call: Call, work: Work, deed: str, *, only_moving: bool = False) -> None:
    """Refuse a change, or allow it, recording the deed if it takes a wizard's powers.

    An exit that is about to be made is judged like one that exists.
    """
    world, player = call.world, call.player
    if builder_of(work) is None and not (only_moving and work.owner):
        raise Refused(
            f"{capitalised(label(work))} comes from the world's files, and can't be changed from"
            " inside. Type @audit for what you can change."
        )
    owners = [work.owner]
    if isinstance(work, Exit):
        owners.append(world.rooms[work.room].owner)
    if player.role != "player" and all(owner == call.id for owner in owners):
        return
    if player.role == "wizard":
        owner = world.players[work.owner] if work.owner and work.owner != call.id else None
        record_act(call, f"{deed}, which is {owner.name}'s" if owner else deed)
    elif isinstance(work, Exit) and work.owner == call.id:
        room = world.rooms[work.room]
        raise Refused(f"An exit from {room.name} is not yours to make or change. Ask a wizard.")
    else:
        raise Refused(f"You can't change {label(work)}. Type @audit for what you can change.")


def require_quota(call: Call) -> None:
    """Call once the new work is in the world: a refusal undoes it."""
    quota = call.scene.settings.limits.building_quota
    if call.player.role != "wizard" and len(built_by(call.world, call.id)) > quota:
        raise Refused(f"That would go over your quota of {quota:,}. Try @audit, and @recycle.")


def numbered(world: World, phrase: str) -> Work | None:
    """None if the phrase is not a number at all."""
    found = _NUMBER.fullmatch(phrase)
    if found is None:
        return None
    id = int(found[1])
    work = world.rooms.get(id) or world.exits.get(id) or world.things.get(id)
    if work is None:
        raise Refused(f"No room, exit or thing is #{id}. Type @audit for the numbers of yours.")
    return work


def find_work(call: Call, text: str) -> Work:
    """What is at hand, or else the player's own thing elsewhere, or else a room."""
    world, phrase = call.world, plain(text)
    if phrase == "here":
        return call.room
    work = (
        numbered(world, phrase)
        or exit_named(call, phrase)
        or find_thing(call, phrase, carried_first(call), lambda thing: thing.maker)
        or find_thing(call, phrase, world.things_of[call.id])
        or _room_named(call, phrase)
    )
    if work is None and (phrase == "me" or world.player_named.get(phrase)):
        raise Refused("That is a player. Name a room, an exit or a thing.")
    if work is None:
        raise Refused("You don't see that. Use here, a name, or a number from @audit.")
    return work


def find_room(call: Call, text: str) -> Room:
    world, phrase = call.world, plain(text)
    special = {"here": call.room, "home": world.home_of(call.player)}
    room = special.get(phrase) or numbered(world, phrase) or _room_named(call, phrase)
    if not isinstance(room, Room):
        raise Refused("There is no such room. Use its name, or a number from examine here.")
    return room


def _room_named(call: Call, phrase: str) -> Room | None:
    words = set(spoken_words(phrase))
    if not words:
        return None
    fits = rooms_called(call.world, phrase) or [
        room for room in call.world.rooms if words.issubset(spoken_words(room.name))
    ]
    if len(fits) > 1:
        choices = listed([f"#{room.id} for {room.name}" for room in fits[:MOST_LISTED]], "or")
        raise Refused(f"More than one room fits that. Use {choices}.")
    return fits[0] if fits else None


@command(
    "@audit",
    "@audit NAME",
    summary="List what you have built, with its numbers, and your quota.",
    aliases=("@quota",),
    needs="builder",
)
def audit(call: Call) -> None:
    world = call.world
    player = player_named(call, call.phrase or "me")
    built = built_by(world, player.id)
    gifts = [thing for thing in world.things_of[player.id] if thing.maker not in (None, player.id)]
    subject = "You have" if player.id == call.id else f"{player.name} has"
    quota = call.scene.settings.limits.building_quota
    limit = ", and wizards have no quota" if player.role == "wizard" else f" of {quota:,} allowed"
    call.tell(f"{subject} built {len(built):,}{limit}.")
    for work in (*built, *gifts):
        call.tell(f"{capitalised(label(work))}{_whereabouts(world, work)}.")


def _whereabouts(world: World, work: Work) -> str:
    if isinstance(work, Exit):
        return f", from {world.rooms[work.room].name} to {world.rooms[work.to].name}"
    if isinstance(work, Thing):
        room = world.rooms.get(work.place)
        return f", in {room.name}" if room else f", carried by {world.players[work.place].name}"
    return ""
