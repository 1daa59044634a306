"""`@lock`, `@unlock` and `@eject`."""

import re
from functools import partial

from attrs import evolve

from moo.commands.building.name_rules import target_and_rest
from moo.commands.building.permissions import authorise, buildable_named, find_buildable
from moo.commands.core.command import Call, command
from moo.commands.core.matching import find_thing
from moo.commands.core.which import Ambiguous
from moo.commands.wizard.action_log import log_action
from moo.commands.world.movement import enter
from moo.domain.objects.changes import set_traits
from moo.domain.objects.locks import in_words, open_home, parse_key
from moo.domain.ownership import label, may_build_in
from moo.domain.things import require_unbolted, send_back
from moo.model.objects import Buildable
from moo.model.records import Exit, Player, Room, Thing
from moo.tables.opening.lobby import stand_up
from moo.text.english import capitalised, sentence
from moo.text.refusal import Refused
from moo.text.typed import plain

_SIGNS = {"and": "&& ", "or": "|| ", "not": "! "}
_WHAT_A_KEY_ALLOWS = {"thing": "borrow it", "note": "write on it", "container": "open it"}


def lock_line(call: Call, built: Buildable) -> str:
    if isinstance(built, Thing):
        deed = _WHAT_A_KEY_ALLOWS[built.traits.kind]
    else:
        deed = "go through" if isinstance(built, Exit) else "come in"
    return f"Who can {deed}: {in_words(call.world, built.traits.lock)}."


@command(
    "@lock THING with KEY",
    summary="Say who can use an exit, a room or a thing of yours.",
    needs="builder",
)
def lock(call: Call) -> None:
    target, key = target_and_rest(call, "Lock what, with what?", "with", "to")
    built = find_buildable(call, target)
    authorise(call, built, f"locked {label(built)}")
    if isinstance(built, Thing) and built.traits.kind == "board":
        raise Refused("A board takes no lock. For a closed game, type setup private.")
    lock = parse_key(_with_signs(key.removesuffix(".")), partial(_id_of, call))
    built = set_traits(call.world, built, lock=lock, is_open=False)
    call.tell(f"You lock {label(built)}. {lock_line(call, built)}")


def _with_signs(key: str) -> str:
    """A screen reader may not speak the signs at all."""
    return re.sub(r"(?i)(?<![^ (])(and|or|not) ", lambda word: _SIGNS[word[1].lower()], key)


def _id_of(call: Call, name: str) -> int:
    if name == "club":
        if call.player.club is None:
            raise Refused("You are in no club. Leave out the word club, or type help club.")
        return call.player.club
    if player := call.player if name == "me" else call.world.player_named.get(name):
        return player.id
    try:
        key = find_buildable(call, name)
    except Ambiguous:
        raise
    except Refused:
        key = None
    if not isinstance(key, Thing):
        raise Refused(
            f"A key is made of players, things, club and everyone, and {name[:40]} is none of them."
            " Join them with and, or and not."
        )
    return key.id


@command("@unlock THING", summary="Take the lock off something of yours.", needs="builder")
def unlock(call: Call) -> None:
    built = buildable_named(call, "Unlock what?")
    authorise(call, built, f"unlocked {label(built)}")
    if not built.traits.lock:
        raise Refused(f"{capitalised(label(built))} has no lock.")
    set_traits(call.world, built, lock=())
    call.tell(f"You unlock {label(built)}.")


@command(
    "@eject NAME",
    "@eject THING",
    summary="Send a player, or another's thing, out of a room of yours.",
    needs="builder",
)
def eject(call: Call) -> None:
    name, room = plain(call.text).removesuffix(" from here"), call.room
    if not name:
        raise call.usage_error("Eject whom?")
    if not may_build_in(call.player, room):
        raise Refused("You can eject only from a room of yours, while you are in it.")
    if person := call.world.player_named.get(name):
        _eject_person(call, person, room)
        return
    thing = find_thing(
        call, name, call.world.things_in[room.id], lambda each: each.owner != call.player_id
    ) or find_buildable(call, name)
    if not isinstance(thing, Thing) or thing.place != room.id or thing.owner is None:
        raise call.usage_error("Name a player here, or a player's thing that lies here.")
    require_unbolted(call.world, thing.id)
    _log_if_by_right(call, room, label(thing))
    call.tell(f"You send {label(thing)} back to its owner.")
    send_back(call.ctx, thing)


def _eject_person(call: Call, person: Player, room: Room) -> None:
    world, ctx = call.world, call.ctx
    if person.room != room.id or person.id == call.player_id:
        raise Refused("Name someone else who is in this room.")
    if person.role == "wizard" or room == world.tavern:
        raise Refused("A wizard can't be ejected, and nobody can be from the tavern.")
    if world.is_playing(person.id):
        raise Refused(f"{person.name} is in a game. Wait until it ends.")
    if table := world.table_of.get(person.id):
        with ctx.gate.lifted():
            stand_up(ctx, table, person)
        person = world.players[person.id]
    if person.home == room.id:
        person = world.players.put(evolve(person, home=None))
    home = open_home(world, person)
    _log_if_by_right(call, room, person.name)
    call.tell(f"You eject {person.name}. To keep them out, type @lock here with !{person.name}.")
    call.tell_others(f"{call.player.name} ejects {person.name}.", person.id)
    with ctx.gate.lifted():
        ctx.notify(person.id, sentence(f"{call.player.name} ejects you from {room.name}"))
    enter(call.on_behalf_of(person.id), home)


def _log_if_by_right(call: Call, room: Room, whom: str) -> None:
    if room.owner != call.player_id:
        log_action(call, f"teleported {whom} out of {label(room)}")
