"""The things that a player can get at, and telling what a builder wrote for them."""

from moo.commands.core.command import Call
from moo.commands.core.matching import find_thing, room_first
from moo.commands.guessing import is_set_phrase
from moo.domain.objects.messages import message
from moo.model.objects import Buildable
from moo.model.records import Thing
from moo.model.traits import PLAIN, Kind
from moo.text.names import name_words, searchable

_MOST_WORDS_TRIED = 6


def in_reach(call: Call) -> list[Thing]:
    """In the room, carried, or in an open container that is."""
    things = room_first(call)
    opened = [box for box in things if box.traits.is_open]
    return things + [thing for box in opened for thing in call.world.things_in[box.id]]


def of_kind(call: Call, kind: Kind) -> list[Thing]:
    return [thing for thing in in_reach(call) if thing.traits.kind == kind]


def find_kind(call: Call, phrase: str, kind: Kind) -> Thing | None:
    return find_thing(call, phrase, of_kind(call, kind))


def names_a(kind: Kind, call: Call) -> bool:
    """Whether the line ends with, or is, a name for one. If not, its verb may mean another."""
    things, words = of_kind(call, kind), name_words(call.phrase[-100:])[-_MOST_WORDS_TRIED:]
    if is_set_phrase(f"{call.verb} {call.text}"):  # A newspaper must not take `read news`.
        return any(name_words(thing.name) == words for thing in things)
    if words[-1:] in (["it"], ["them"]):
        return any(thing.id == call.session.it for thing in things)
    names = "".join(searchable(thing.name, *thing.aliases) for thing in things)
    return any(f" {word}" in names for word in words if len(word) > 1)


def tell_own(call: Call, built: Buildable, name: str, usual: str = "") -> None:
    told = built.traits is not PLAIN and message(call.world, built, name, call.player)
    if line := told.line if told and call.player_id not in told.deaf else usual:
        call.tell(line)


def tell_others(call: Call, built: Buildable, name: str, usual: str) -> None:
    told = built.traits is not PLAIN and message(call.world, built, name, call.player)
    if not told:
        call.tell_others(usual)
        return
    call.tell_others(told.line, *told.deaf)
    call.tell_others(usual, *set(call.world.online_in.ids(call.player.room)) - told.deaf)
