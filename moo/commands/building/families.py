"""`@classes`, `@chparent` and `@show`."""

from collections.abc import Iterator

from msgspec import json

from moo.commands.building.locking import lock_line
from moo.commands.building.name_rules import target_and_rest
from moo.commands.building.permissions import authorise, buildable_named, find_buildable
from moo.commands.core.command import Call, command
from moo.domain.objects.parents import set_parent
from moo.domain.ownership import label
from moo.model.objects import Buildable
from moo.model.records import Exit, Thing
from moo.programs.failures import properties_of
from moo.text.english import capitalised, counted, listed
from moo.text.quoting import unpadded
from moo.text.refusal import Refused

KINDS = {
    "thing": "something to look at and carry",
    "note": "something to read and write on",
    "container": "something that opens, closes and holds things",
    "board": "a game, whose rules are a program",
}
MOST_PROPERTIES_SHOWN = 30
LONGEST_VALUE_SHOWN = 200


@command("@classes", summary="List the kinds of thing that you can create.", needs="builder")
def classes(call: Call) -> None:
    call.tell(*(f"${kind} is {about}." for kind, about in KINDS.items()))
    call.tell("Type @create $note named NAME. For a child of a thing, use its number as the kind.")


@command(
    "@chparent THING to THING",
    "@chparent THING to nothing",
    summary="Change what a thing of yours inherits from.",
    needs="builder",
)
def chparent(call: Call) -> None:
    target, name = target_and_rest(call, "Change whose parent, to what?", "to")
    thing = find_buildable(call, target)
    is_none = name.lower().removesuffix(".") in ("nothing", "none", f"${thing.traits.kind}")
    parent = None if is_none else find_buildable(call, name)
    if not (isinstance(thing, Thing) and isinstance(parent, Thing | None)):
        raise Refused("Only things have parents and children.")
    authorise(call, thing, f"changed the parent of {label(thing)}")
    set_parent(call.world, thing, parent)
    now = f"is a child of {label(parent)}" if parent else "has no parent"
    call.tell(f"Now {label(thing)} {now}.")


@command("@show THING", summary="Hear how a room, exit or thing is made.", needs="builder")
def show(call: Call) -> None:
    built = buildable_named(call, "Show what?")
    call.tell(*_open_facts(call, built))
    if built.owner == call.player_id or call.player.role == "wizard":
        call.tell(*_secrets(call, built))


def _open_facts(call: Call, built: Buildable) -> Iterator[str]:
    world, traits = call.world, built.traits
    kind = f"a ${traits.kind}, and " if isinstance(built, Thing) else ""
    owner = f"{world.players[built.owner].name}'s" if built.owner else "the world's"
    yield f"{capitalised(label(built))} is {kind}{owner}."
    if traits.parent is not None:
        yield f"Its parent is {label(world.things[traits.parent])}."
    if children := len(world.things.children.ids(built.id)):
        yield f"It is the parent of {counted(children, 'thing')}."
    if programs := world.things.programs_of(built):
        yield f"Verbs: {listed(each.verb for each in programs)}."
    if traits.is_published:
        yield "It is published."


def _secrets(call: Call, built: Buildable) -> Iterator[str]:
    if built.traits.lock:
        yield lock_line(call, built)
    if built.traits.details:
        yield f"Details: {listed(name for name, _ in built.traits.details)}."
    if isinstance(built, Exit):
        return
    state = list(json.decode(properties_of(call.world, built).state).items())
    for name, value in state[:MOST_PROPERTIES_SHOWN]:
        line = unpadded(f"Property {name} is {json.format(json.encode(value), indent=0).decode()}")
        yield (
            line if len(line) <= LONGEST_VALUE_SHOWN else f"{line[:LONGEST_VALUE_SHOWN]}, and more"
        )
    if more := len(state[MOST_PROPERTIES_SHOWN:]):
        yield f"And {more:,} more."
    if timers := len(call.world.timers.on.ids(built.id)):
        yield f"It has {counted(timers, 'call')} waiting for later."
