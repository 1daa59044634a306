"""Finding a room, exit or thing for a builder, authorising a change to it, and `@audit`."""

import re

from moo.commands.building.name_rules import room_words, rooms_called, spoken_words, tidied
from moo.commands.core.command import Call, command
from moo.commands.core.matching import MOST_LISTED, carried_first, find_thing, player_named
from moo.commands.wizard.action_log import log_action
from moo.commands.world.exits import exit_named
from moo.domain.ownership import built_by, label, takes_a_wizard
from moo.domain.things import whereabouts
from moo.model.objects import Buildable
from moo.model.records import Exit, Room, Thing
from moo.model.world import World
from moo.text.english import capitalised, listed
from moo.text.refusal import Refused
from moo.text.typed import plain

_NUMBER = re.compile(r"#([0-9]{1,18})")


def authorise(call: Call, built: Buildable, deed: str, *, only_moving: bool = False) -> None:
    """Refuse a change, or allow it, recording the deed if it takes a wizard's powers."""
    if takes_a_wizard(call.world, call.player, built, only_moving=only_moving):
        if built.owner and built.owner != call.player_id:
            deed = f"{deed}, which is {call.world.players[built.owner].name}'s"
        log_action(call, deed)


def numbered(world: World, phrase: str) -> Buildable | None:
    """None if the phrase is not a number at all."""
    found = _NUMBER.fullmatch(phrase)
    if found is None:
        return None
    id = int(found[1])
    built = world.rooms.get(id) or world.exits.get(id) or world.things.get(id)
    if built is None:
        raise Refused(f"No room, exit or thing is #{id}. Type @audit for the numbers of yours.")
    return built


def find_buildable(call: Call, text: str) -> Buildable:
    """What is at hand, or else the player's own thing elsewhere, or else a room."""
    world, phrase = call.world, plain(text)
    if phrase == "here":
        return call.room
    built = (
        numbered(world, phrase)
        or exit_named(call, phrase)
        or find_thing(call, phrase, carried_first(call), lambda thing: thing.maker)
        or find_thing(call, phrase, world.things_of[call.player_id])
        or _room_named(call, phrase)
    )
    if built is None and (phrase == "me" or world.player_named.get(phrase)):
        raise Refused("That is a player. Name a room, an exit or a thing.")
    if built is None:
        raise Refused("You don't see that. Use here, a name, or a number from @audit.")
    return built


def buildable_named(call: Call, question: str) -> Buildable:
    """By all that follows the verb. The question is for a player who names nothing."""
    if not call.phrase:
        raise call.usage_error(question)
    return find_buildable(call, tidied(call.text))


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
        room for room in call.world.rooms if words.issubset(room_words(room.name))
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
    own = built_by(world, player.id)
    gifts = [thing for thing in world.things_of[player.id] if thing.maker not in (None, player.id)]
    subject = "You have" if player.id == call.player_id else f"{player.name} has"
    quota = call.ctx.settings.limits.building_quota
    limit = ", and wizards have no quota" if player.role == "wizard" else f" of {quota:,} allowed"
    call.tell(f"{subject} built {len(own):,}{limit}.")
    for built in (*own, *gifts):
        call.tell(f"{capitalised(label(built))}{_whereabouts(world, built)}.")


def _whereabouts(world: World, built: Buildable) -> str:
    if isinstance(built, Exit):
        return f", from {world.rooms[built.room].name} to {world.rooms[built.to].name}"
    if isinstance(built, Thing):
        return f", {whereabouts(world, built)}"
    return ""
