"""`@messages`, the commands that set each message, and `@detail`."""

import re

from moo.commands.building.name_rules import (
    description,
    split_at,
    target_and_rest,
    thing_names,
)
from moo.commands.building.permissions import authorise, buildable_named, find_buildable
from moo.commands.core.command import Call, command
from moo.domain.objects.changes import set_traits, with_entry
from moo.domain.objects.messages import FOR_EXITS, FOR_THINGS, LONGEST_MESSAGE, message
from moo.domain.ownership import label
from moo.domain.speech import require_short, require_unmuted
from moo.model.objects import Buildable
from moo.model.records import Exit, Room, Thing
from moo.text.english import capitalised, listed
from moo.text.quoting import quoted
from moo.text.refusal import Refused

MOST_DETAILS = 20


def _names_for(built: Buildable) -> tuple[str, ...]:
    if isinstance(built, Room):
        raise Refused("A room has no messages. Name an exit or a thing.")
    return tuple(FOR_EXITS) if isinstance(built, Exit) else FOR_THINGS


@command("@messages THING", summary="Hear the messages of an exit or a thing.", needs="builder")
def list_messages(call: Call) -> None:
    built = buildable_named(call, "The messages of what?")
    family = reversed(list(call.world.things.lineage(built)))
    known, names = dict(pair for each in family for pair in each.traits.messages), _names_for(built)
    call.tell(*(f"@{name} is {quoted(known[name])}" for name in names if name in known))
    if unset := [f"@{name}" for name in names if name not in known]:
        call.tell(f"Not set: {listed(unset)}.")


def _set_message(call: Call) -> None:
    require_unmuted(call.ctx, call.player)
    target, words = split_at("is", call.text) or ("", "")
    if not target:
        raise Refused(f'Type {call.verb}, a name, is, and the words. To clear it, end with is "".')
    built, name = find_buildable(call, target), call.verb[1:]
    if name not in _names_for(built):
        choices = listed([f"@{each}" for each in _names_for(built)], "or")
        raise Refused(f"{capitalised(label(built))} has no such message. Use {choices}.")
    authorise(call, built, f"set the {name} message of {label(built)}")
    require_short(words, LONGEST_MESSAGE)
    built = set_traits(call.world, built, messages=with_entry(built.traits.messages, name, words))
    told = message(call.world, built, name, call.player) if words else None
    call.tell(f"Set. It sounds like this: {told.line}" if told else f"You clear {call.verb}.")


def _declared(names: tuple[str, ...], what: type[Exit | Thing], summary: str) -> object:
    forms = (f"@{name} {what.__name__.upper()} is TEXT" for name in names)
    aliases = tuple(f"@{name}" for name in names[1:])
    return command(*forms, summary=summary, aliases=aliases, needs="builder")(_set_message)


for_exits = _declared(tuple(FOR_EXITS), Exit, "Say what is heard at an exit of yours.")
for_things = _declared(FOR_THINGS, Thing, "Say what is heard when a thing is taken or dropped.")


@command(
    "@detail NAME as TEXT",
    "@detail",
    summary="Give a room of yours some scenery to look at.",
    aliases=("@details",),
    needs="builder",
)
def detail(call: Call) -> None:
    room, details = call.room, call.room.traits.details
    if not call.phrase:
        call.tell(f"Details here: {listed(name for name, _ in details) or 'none'}.")
        return
    require_unmuted(call.ctx, call.player)
    typed, text = target_and_rest(call, "Add what, as what?", "as", "is")
    if re.search("[,:]", typed):
        raise Refused("A detail has one name, and answers to any word of it.")
    name = thing_names(call, typed)[0].lower()
    authorise(call, room, f"set the detail {name} in {label(room)}")
    changed = with_entry(details, name, description(text))
    if len(changed) > MOST_DETAILS:
        raise Refused(f'A room can have {MOST_DETAILS} details. Clear one with @detail NAME as "".')
    if changed == details and not text:
        raise Refused("There is no such detail here. Type @detail to hear them.")
    set_traits(call.world, room, details=changed)
    call.tell(f"Players can now type look {name}." if text else f"You remove the detail {name}.")
