"""A programmer's room, full of things with as many verbs, ancestors and contents as are allowed."""

from collections.abc import Iterator
from itertools import chain, cycle, islice, repeat
from string import ascii_lowercase

from attrs import evolve

from benchmarks.dearest.lines import COMMON_WORDS
from benchmarks.dearest.venue import Venue
from moo.domain.objects.containers import MOST_CONTENTS
from moo.domain.objects.notes import LONGEST_LINE
from moo.domain.objects.notes import MOST_LINES as MOST_NOTE_LINES
from moo.domain.objects.parents import MOST_CHILDREN, MOST_GENERATIONS
from moo.model.engines import key_for
from moo.model.records import Exit, Room, Thing
from moo.model.traits import MOST_VERBS, RULES, NoteLine, Program, Traits
from moo.model.world import World
from moo.programs.saving import MOST_LINES, MOST_SOURCE

PROGRAMMER = "Petra"
_OWN = 8  # Of the things that fill the room. Only its owner's are set off by someone walking in.
_TRIGGERS = ("on_enter", "on_leave", "on_say")
_ECHO = 'for _ in range(3):\n    announce(" ".join(args)[:600] or "Dong")\ntell("Dong")'
_RULES = """def start(names):
    return move(0, 0, "")
def move(state, seat, command):
    moves = {each: [f"pick {n}" for n in range(100)] for each in (0, 1)}
    return {"state": 0, "say": "p " * 490, "moves": moves}"""


def longest(source: str) -> str:
    """With short statements before it, up to nearly the most lines and characters."""
    lines = MOST_LINES - len(source.splitlines()) - 1
    statements = (MOST_SOURCE - len(source)) // lines // len("p=1;")
    return f"{';'.join(['p=1'] * statements)}\n" * lines + source


def furnish(venue: Venue, things: int) -> None:
    """The wizard gets a horn too, to sound among all the listeners in the tavern."""
    world: World = venue.world
    owners = [each.id for each in world.players if each.id not in world.online]
    wizard = min(world.wizards.ids(True))
    player = venue.enter(PROGRAMMER).connection.player
    assert player is not None
    world.players.put(evolve(world.players[player], role="programmer"))
    room = world.rooms.put(Room(world.new_id(), "The Workshop", "", owner=player)).id
    world.exits.put(Exit(world.new_id(), "workshop", world.tavern.id, room, owner=wizard))
    world.exits.put(Exit(world.new_id(), "out", room, world.tavern.id, owner=player))
    venue.clients[PROGRAMMER].type("caf\u00e9", "workshop")

    def make(name: str, traits: Traits, place: int = room, owner: int = player) -> Thing:
        return world.things.put(
            Thing(world.new_id(), name, "", place, owner, maker=owner, traits=traits)
        )

    make("horn", Traits(programs=(Program("sound", _ECHO, wizard),)), wizard, wizard)
    make("bell", Traits(programs=(Program("ring", longest(_ECHO), player),)), player)
    rules = (Program(RULES, longest(_RULES), player),)
    board = make("Hunch board", Traits("board", programs=rules), player)
    world.things.put(evolve(board, game=key_for(board)))
    lines = [NoteLine(("p " * LONGEST_LINE)[:LONGEST_LINE], each) for each in owners]
    make("letter", Traits("note", lines=tuple(lines[:MOST_NOTE_LINES])))
    chest = make("chest", Traits("container", is_open=True)).id
    for number, owner in zip(range(MOST_CONTENTS - 1), owners, strict=False):
        make(f"{COMMON_WORDS} {number}", Traits(), chest, owner)
    parent = None
    everyone = islice(chain(repeat(player, _OWN), cycle(owners)), things - 2)
    for (number, owner), place_in_family in zip(enumerate(everyone), _families(), strict=False):
        is_ancestor = place_in_family < MOST_GENERATIONS - 1
        programs = _verbs(place_in_family, owner) if is_ancestor else ()
        traits = Traits(parent=parent if place_in_family else None, programs=programs)
        thing = make(f"{COMMON_WORDS} {number} pet", traits, room, owner)
        parent = thing.id if is_ancestor else parent
    venue.clients[PROGRAMMER].type("look letter")  # Its batch commits all of this.
    venue.remember_talk()


def _families() -> Iterator[int]:
    """Each is a line of ancestors, and then the children of the last of them."""
    return cycle(range(MOST_GENERATIONS - 1 + MOST_CHILDREN - 1))


def _verbs(generation: int, author: int) -> tuple[Program, ...]:
    """Those that are used are the first ancestor's last, which take the longest to find."""
    others = [f"verb{ascii_lowercase[generation]}{letter}" for letter in ascii_lowercase]
    used = () if generation else ("wind", *_TRIGGERS)
    return tuple(Program(verb, _ECHO, author) for verb in [*others, *used][-MOST_VERBS:])
