"""`@dig`, `@create`, `@describe` and `@rename`."""

import re
from typing import cast, get_args

from attrs import evolve

from moo.commands.building import name_rules
from moo.commands.building.permissions import authorise, find_buildable, find_room, numbered
from moo.commands.core.command import Call, command
from moo.commands.core.matching import fitting
from moo.commands.objects.reach import of_kind
from moo.commands.wizard.renaming import player_meant, rename_player
from moo.domain.objects.changes import put
from moo.domain.objects.parents import set_parent
from moo.domain.ownership import label, require_quota
from moo.domain.rooms import publish_room
from moo.domain.speech import require_unmuted
from moo.domain.things import has_room_for_more
from moo.model.engines import key_for
from moo.model.records import Exit, Room, Thing
from moo.model.traits import PLAIN, Kind, Traits
from moo.text.english import listed
from moo.text.nouns import pronoun
from moo.text.refusal import Refused
from moo.text.typed import plain

MOST_EXITS = 20

# A screen reader may not speak the dollar sign, so `note named letter` will do as well.
_BARE_KIND = rf"(?:{'|'.join(get_args(Kind))})(?= (?:named|called) )"
_PARENT = re.compile(
    rf"(?:an? )?(\$\S*|#[0-9]+|{_BARE_KIND})(?: (?:named|called))?(?: (.*))?", re.IGNORECASE
)


@command(
    "@dig ROOM",
    "@dig EXIT to ROOM",
    "@dig EXIT|RETURN to ROOM",
    summary="Make a room, or an exit from this one.",
    needs="builder",
)
def dig(call: Call) -> None:
    require_unmuted(call.ctx, call.player)
    exits, name = name_rules.split_at("to", call.text) or ("", name_rules.tidied(call.text))
    out, two_way, back = exits.partition("|")
    joining = name.startswith("#")
    unfinished = not exits and call.phrase.split()[-1:] == ["to"]
    if not name or unfinished or "|" in name or (joining and not exits):
        raise call.usage_error("Dig what, and where to?")
    here, there = call.room, find_room(call, name) if joining else _dig_room(call, name)
    if exits:
        _dig_exit(call, out, here, there)
    else:
        call.tell(f"It has no exits yet. Type @go #{there.id} to go there.")
    if two_way:
        _dig_exit(call, back, there, here)
    require_quota(call.ctx, call.player)


def _dig_room(call: Call, text: str) -> Room:
    world = call.world
    room = world.rooms.put(
        Room(world.new_id(), name_rules.room_name(call, text), "", owner=call.player_id)
    )
    call.tell(f"You dig {label(room)}.")
    return room


def _dig_exit(call: Call, text: str, source: Room, target: Room) -> None:
    world = call.world
    name, aliases = name_rules.exit_names(call, text, source.id)
    exit_ = Exit(world.new_id(), name, source.id, target.id, aliases, owner=call.player_id)
    made = f"{label(exit_)} from {source.name} to {target.name}"
    authorise(call, exit_, f"dug {made}")
    if source == target:
        raise Refused("An exit must lead to another room. Name a new one, or give a number.")
    if len(world.exits_from.ids(source.id)) >= MOST_EXITS:
        raise Refused(f"A room can have {MOST_EXITS} exits. Use @recycle on one in {source.name}.")
    world.exits.put(exit_)
    publish_room(call.ctx, source.id)
    call.tell(f"You dig {made}.")


@command(
    "@create NAME",
    "@create $KIND named NAME",
    "@create #NUMBER named NAME",
    summary="Make a thing.",
    needs="builder",
)
def create(call: Call) -> None:
    require_unmuted(call.ctx, call.player)
    world, text = call.world, name_rules.tidied(call.text)
    kind, parent = "thing", None
    if typed := _PARENT.fullmatch(_with_board_numbered(call, text)):
        kind, parent = _kind_and_parent(call, typed[1].lower())
        text = name_rules.tidied(typed[2] or "")
    if not text:
        raise call.usage_error("Create what?")
    name, aliases = name_rules.thing_names(call, text, is_board=kind == "board")
    if not has_room_for_more(call.ctx, call.player_id):
        raise Refused("You own as many things as you can. Use @recycle or sell on one first.")
    thing = Thing(
        world.new_id(),
        name,
        "",
        call.player_id,
        owner=call.player_id,
        maker=call.player_id,
        aliases=aliases,
        traits=PLAIN if kind == "thing" else Traits(cast(Kind, kind)),
    )
    thing = world.things.put(evolve(thing, game=key_for(thing)) if kind == "board" else thing)
    if parent is not None:
        set_parent(world, thing, parent)
    require_quota(call.ctx, call.player)
    call.refer_to(thing)
    call.tell(f"You create {label(thing)}, and are carrying {pronoun(name)}.")


def _with_board_numbered(call: Call, text: str) -> str:
    """`nim named Heaps` copies that game. Only a board, since `dog named Rex` is a name."""
    first, named, rest = text.partition(" named ")
    boards = fitting(plain(first), of_kind(call, "board")) if named and first[0] not in "$#" else []
    is_a_kind = plain(first) in get_args(Kind)
    return f"#{boards[0].id} named {rest}" if len(boards) == 1 and not is_a_kind else text


def _kind_and_parent(call: Call, typed: str) -> tuple[str, Thing | None]:
    if isinstance(parent := numbered(call.world, typed), Thing):
        return parent.traits.kind, parent
    if (name := typed.removeprefix("$")) not in get_args(Kind):
        kinds = listed([f"${kind}" for kind in get_args(Kind)], "or")
        raise Refused(f"You can create a {kinds}, or a child of a thing. For rooms, use @dig.")
    return name, None


@command(
    "@describe THING as TEXT",
    "@describe here as TEXT",
    summary="Say what a room, exit or thing of yours looks like.",
    needs="builder",
)
def describe(call: Call) -> None:
    require_unmuted(call.ctx, call.player)
    target, text = name_rules.target_and_rest(call, "Describe what, as what?", "as", "is")
    built = find_buildable(call, target)
    authorise(call, built, f"described {label(built)}")
    put(call.world, evolve(built, description=name_rules.description(text)))
    call.tell(f"You {'describe' if text else 'clear the description of'} {label(built)}.")


@command(
    "@rename THING to NAME",
    "@rename THING to NAME,ALIAS",
    "@rename player NAME to NAME",
    summary="Give a room, exit or thing of yours another name.",
    needs="builder",
)
def rename(call: Call) -> None:
    require_unmuted(call.ctx, call.player)
    target, text = name_rules.target_and_rest(call, "Rename what, to what?", "to", "is")
    if player := player_meant(call, target):
        with call.ctx.gate.lifted():
            rename_player(call, player, text.removesuffix("."))
        return
    built = find_buildable(call, target)
    authorise(call, built, f"renamed {label(built)} to {text}")
    if isinstance(built, Room):
        name = name_rules.room_name(call, text, renaming=built.id)
        put(call.world, evolve(built, name=name))
        publish_room(call.ctx, built.id)
    elif isinstance(built, Exit):
        name, aliases = name_rules.exit_names(call, text, built.room, renaming=built)
        put(call.world, evolve(built, name=name, aliases=aliases))
        publish_room(call.ctx, built.room)
    else:
        if built.traits.is_published:
            raise Refused("A published game keeps its name. Ask a wizard to use @unpublish first.")
        name, aliases = name_rules.thing_names(call, text, is_board=built.traits.kind == "board")
        put(call.world, evolve(built, name=name, aliases=aliases))
    call.tell(f"You rename {label(built)} to {name}.")
