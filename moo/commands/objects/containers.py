"""`open`, `close` and `put`. `get` takes things out."""

from moo.commands.core.command import Call, command
from moo.commands.objects.reach import contents_of, find_kind, names_a
from moo.commands.world.carrying import carried, give_back
from moo.commands.world.exits import exit_named
from moo.domain.objects.changes import set_traits
from moo.domain.objects.containers import put_in, require_open
from moo.domain.objects.locks import may_pass, opens
from moo.model.records import Exit, Thing
from moo.text.nouns import bare, indefinite, with_verb
from moo.text.refusal import Refused


def names_container_or_door(call: Call) -> bool:
    return names_a("container", call) or (call.verb == "open" and _door(call) is not None)


def _door(call: Call) -> Exit | None:
    return exit_named(call, call.phrase.partition(" with ")[0].removesuffix(" door"))


def _container(call: Call, phrase: str) -> Thing:
    if box := find_kind(call, phrase, "container"):
        return box
    if call.verb == "open" and (door := _door(call)):
        if not may_pass(call.world, door, call.player):
            raise Refused(f"That way is locked. Find its key, and then type go {door.name}.")
        raise Refused(f"Doors need no opening. Type go {door.name}.")
    raise call.usage_error("You see no such container here.")


@command("open CONTAINER", summary="Open a container.", gives_way=True)
def open_container(call: Call) -> None:
    box = _container(call, call.phrase.partition(" with ")[0].removeprefix("up "))
    if box.traits.is_open:
        raise Refused(f"The {with_verb(box.name)} already open. {contents_of(call, box)}")
    if not opens(call.world, box.traits.lock, call.player):
        raise Refused(f"The {with_verb(box.name)} locked.")
    box = set_traits(call.world, box, is_open=True)
    call.tell(f"You open the {bare(box.name)}. {contents_of(call, box)}")
    call.tell_others(f"{call.player.name} opens {indefinite(box.name)}.")


@command("close CONTAINER", summary="Close a container.", aliases=("shut",), gives_way=True)
def close_container(call: Call) -> None:
    box = _container(call, call.phrase)
    if not box.traits.is_open:
        raise Refused(f"The {with_verb(box.name)} already closed.")
    set_traits(call.world, box, is_open=False)
    call.tell(f"You close the {bare(box.name)}.")
    call.tell_others(f"{call.player.name} closes {indefinite(box.name)}.")


@command("put THING in CONTAINER", summary="Put something in a container.", gives_way=True)
def put(call: Call) -> None:
    phrase = call.phrase.replace(" into ", " in ").replace(" inside ", " in ")
    what, _, where = phrase.rpartition(" in ")
    if not what:
        raise call.usage_error("Put what in what?")
    box = _container(call, where)
    thing = carried(call, what.removesuffix(" back"), borrowed=True)
    require_open(box)
    if thing.lent_from is not None:
        give_back(call, thing)
        return
    put_in(call.ctx, thing, box)
    call.tell(f"You put your {bare(thing.name)} in the {bare(box.name)}.")
    call.tell_others(f"{call.player.name} puts {indefinite(thing.name)} in {indefinite(box.name)}.")
