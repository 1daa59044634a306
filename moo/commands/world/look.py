"""Seeing rooms, things and people."""

import re
from itertools import starmap
from typing import NamedTuple, TypeAlias

from moo.commands.core.command import Call, command
from moo.commands.core.matching import find_person, find_thing, fitting, named_here, title
from moo.commands.economy.shop import goods_named, priced
from moo.commands.objects.reach import contents_of, in_reach, seen_as
from moo.commands.world.exits import exit_named, way_to_tavern
from moo.domain.objects.containers import is_container
from moo.domain.objects.messages import deaf_to_any, writers_of
from moo.domain.objects.parents import described_by
from moo.domain.ownership import builder_of
from moo.domain.whereabouts import away_lines
from moo.model.gate import deaf_to
from moo.model.objects import Buildable
from moo.model.records import Exit, Goods, Player, Room, Thing
from moo.tables.opening.admission import club_of
from moo.tables.opening.terms import stakes
from moo.tables.opening.wagers import note_told
from moo.tables.output.status import headline
from moo.text.english import capitalised, counted, listed, sentence, summarised
from moo.text.nouns import bare
from moo.text.pronouns import PRONOUNS
from moo.text.quoting import unpadded
from moo.text.refusal import Refused

MOST_NAMED = 10
_PREPOSITION = re.compile("^(at|in|into|inside) ")


class Detail(NamedTuple):
    name: str
    text: str
    game: str = ""  # To be matched like a thing.


Seen: TypeAlias = Thing | Player | Exit | Goods | Detail


def show_room(call: Call) -> None:
    room = call.room
    if room.owner is None:
        call.tell(sentence(room.name), sentence(room.description))
    else:
        call.tell(built_line(call, room, f"You are in {room.name}."))
    call.tell(*filter(None, (who_is_here(call), _things(call, room), _exits(call, room))))


def built_line(call: Call, built: Buildable, heading: str) -> str:
    source = described_by(call.world, built)
    return _after(call, heading, source.description, built, source)


def _after(call: Call, heading: str, words: str, *written_on: Buildable) -> str:
    """A builder's words never start a line, where they could pass for the game's."""
    if not words or call.player_id in deaf_to_any(call.world, writers_of(*written_on)):
        return heading
    return f"{heading} {sentence(unpadded(words))}"


def who_is_here(call: Call) -> str:
    players, present = call.world.players, call.world.online_in.ids(call.player.room)
    others = len(present) - 1
    names = (players[id].name for id in present if id != call.player_id)
    verb = "is" if others == 1 else "are"
    return f"{summarised(names, others, MOST_NAMED)} {verb} here." if others else ""


def _things(call: Call, room: Room) -> str:
    things = [
        thing
        for thing in call.world.things_in[room.id]
        # Scenery that the description has just named is not worth hearing twice.
        if thing.owner is not None
        or thing.game
        or thing.name.rpartition(" ")[2] not in room.description
    ]
    in_tournaments = ""
    if call.world.tournaments.in_phase.ids("playing"):
        tables = call.world.tables
        others = [t for t in things if not (t.id in tables and tables[t.id].tournament)]
        if count := len(things) - len(others):
            things, in_tournaments = others, f" {counted(count, 'tournament game')} in play."
    names = (seen_as(call, thing) + _use(call, thing) for thing in things)
    seen = f"You see {summarised(names, len(things), MOST_NAMED)}." if things else ""
    return f"{seen}{in_tournaments}".lstrip()


def _use(call: Call, thing: Thing) -> str:
    table = call.world.bolted_table(thing.id)
    if table is None:
        return ""
    if table.phase == "playing":
        return " (in play)"
    note_told(call.ctx, table, [call.player_id])
    to = club_of(call.ctx, table) if table.club else "join"
    return f" (open to {to}{f' {stakes(table.wager)}' if table.wager else ''})"


def _exits(call: Call, room: Room) -> str:
    exits = call.world.exits_from[room.id]
    shop = " This is a shop: type list." if room.stock else ""
    if not exits:
        return f"There are no exits. Type {way_to_tavern(call)} for the tavern.{shop}"
    return f"Exits: {listed([exit_.name for exit_ in exits])}.{shop}"


def _find(call: Call, phrase: str) -> Seen:
    found = (
        named_here(call, phrase)
        or find_thing(call, phrase, in_reach(call), harmless=True)
        or exit_named(call, phrase)
        or next(iter(fitting(phrase, list(starmap(Detail, call.room.traits.details)))), None)
        or find_person(call, phrase)
        or goods_named(call, phrase)
    )
    if found is None:
        raise Refused("You don't see that here. Type look for the room, or inventory.")
    return found


def _show(call: Call, seen: Seen) -> None:
    if isinstance(seen, Exit):
        call.tell(built_line(call, seen, _destination(call, seen)))
    elif isinstance(seen, Player):
        _show_player(call, seen)
    elif isinstance(seen, Goods):
        call.tell(f"{priced(seen)}. {sentence(seen.description)}")
    elif isinstance(seen, Detail):
        heading = f"You look at the {bare(seen.name)}."
        is_built = call.room.owner is not None
        call.tell(_after(call, heading, seen.text, call.room) if is_built else seen.text)
    else:
        _show_thing(call, seen)


def _show_thing(call: Call, thing: Thing) -> None:
    if thing.maker is not None:
        call.tell(built_line(call, thing, f"You see {title(call, thing)}."))
    else:
        call.tell(f"{capitalised(title(call, thing))}. {sentence(thing.description)}")
    if table := call.world.bolted_table(thing.id):
        call.tell(f"{headline(call.ctx, table)}.")
        note_told(call.ctx, table, [call.player_id])
    elif is_container(thing):
        call.tell(contents_of(call, thing))
    elif thing.traits.lines:
        call.tell(f"Type read {bare(thing.name)} to hear what is written.")


def _show_player(call: Call, player: Player) -> None:
    subject = "You are" if player.id == call.player_id else f"{player.name} is"
    doing = "a traveller between ships" if player.role == "player" else f"a {player.role}"
    table = call.world.table_of.get(player.id)
    seat = f", seated at {call.ctx.title_of(table.game)}" if table else ""
    pronouns = PRONOUNS.get(player.pronouns)
    call.tell(f"{subject} {doing}{seat}.{f' Pronouns: {pronouns}.' if pronouns else ''}")
    call.tell(*away_lines(call.ctx, player, call.player_id))
    if player.description and call.player_id not in deaf_to(call.world, player.id):
        call.tell(sentence(f"Description: {unpadded(player.description)}"))


def _destination(call: Call, exit_: Exit) -> str:
    subject = capitalised(exit_.name) if exit_.owner is None else f"The {exit_.name} exit"
    return sentence(f"{subject} leads to {call.world.rooms[exit_.to].name}")


@command("look", "look THING", summary="Hear where you are, or look at something.", aliases=("l",))
def look(call: Call) -> None:
    phrase = call.text and _PREPOSITION.sub("", call.phrase)
    if phrase in ("", "here", "around", "room"):
        show_room(call)
    else:
        _show(call, _find(call, phrase))


@command(
    "examine THING", summary="Take a closer look at a thing.", aliases=("x", "exam", "@examine")
)
def examine(call: Call) -> None:
    if not call.phrase:
        raise call.usage_error("Examine what?")
    if call.phrase == "here":
        show_room(call)
        _tell_number(call, call.room)
        return
    seen = _find(call, call.phrase)
    _show(call, seen)
    if isinstance(seen, Thing) and (verbs := _verbs(call, seen)):
        call.tell(f"You can use: {listed(verbs)}.")
    if isinstance(seen, Thing | Exit):
        _tell_number(call, seen)


def _tell_number(call: Call, built: Buildable) -> None:
    if call.player.role != "player":
        beyond = f", and leads to #{built.to}" if isinstance(built, Exit) else ""
        builder = builder_of(built)
        by = f" {call.world.players[builder].name} built it." if builder else ""
        call.tell(f"It is #{built.id}{beyond}.{by}")


def _verbs(call: Call, thing: Thing) -> list[str]:
    brought = (verb for verb in call.services.object_verbs if verb.kind.includes(thing))
    own = (each.verb for each in call.world.things.programs_of(thing) if each.is_typed)
    return list(
        dict.fromkeys((*own, *(v.command.name for v in brought if v.is_useful(call, thing))))
    )


@command("exits", summary="List the ways out of this room.", aliases=("@exits", "@ways"))
def list_exits(call: Call) -> None:
    exits = call.world.exits_from[call.player.room]
    call.tell(*[_destination(call, exit_) for exit_ in exits] or [_exits(call, call.room)])
