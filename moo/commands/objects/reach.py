"""The things that a player can get at."""

from moo.commands.core.command import Call
from moo.commands.core.matching import find_thing, room_first, title
from moo.commands.guessing import is_set_phrase
from moo.domain.ownership import stays_put
from moo.model.records import Thing
from moo.model.traits import Kind
from moo.text.english import listed
from moo.text.names import name_words, searchable
from moo.text.nouns import bare, indefinite

_MOST_WORDS_TRIED = 6
_MOST_LOANS_TOLD = 3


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


def contents_of(call: Call, box: Thing) -> str:
    if not box.traits.is_open:
        return "It is closed."
    world, inside = call.world, call.world.things_in[box.id]
    held = (
        f"It holds {listed(seen_as(call, each) for each in inside)}." if inside else "It is empty."
    )
    loans = (
        f"{world.players[each.place].name} has borrowed the {bare(each.name)}."
        for each in world.things.lent_from[box.id][:_MOST_LOANS_TOLD]
    )
    return " ".join((held, *loans))


def seen_as(call: Call, thing: Thing) -> str:
    """What furnishes another's room sounds like any scenery. A board keeps its owner's name."""
    is_plain = thing.maker is None or thing.game or thing.owner == call.player_id
    return (
        title(call, thing)
        if is_plain or not stays_put(call.world, thing)
        else indefinite(thing.name)
    )
