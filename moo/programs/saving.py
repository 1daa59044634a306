"""Saving a program on a room or a thing."""

from moo.domain.objects.changes import set_traits
from moo.model.context import Context
from moo.model.engines import program_for
from moo.model.objects import Programmable
from moo.model.traits import MOST_SOURCE_IN_ALL, MOST_VERBS, RULES
from moo.model.world import World
from moo.programmed.rules import seats_of
from moo.programs.failures import clear_failures
from moo.programs.running import require_time
from moo.text.refusal import Refused

MOST_LINES = 300  # Of one program.
MOST_SOURCE = 12_000  # In characters, of one program.


def check_program(ctx: Context, verb: str, source: str, author: int) -> None:
    """Raises `Fault`."""
    require_time(ctx, author, "Your programs have used up their time")
    ctx.programs.check(source, author)
    if verb == RULES:
        seats_of(source)


def save_program(world: World, this: Programmable, verb: str, source: str, author: int) -> None:
    programs = dict(this.traits.program_by_verb)
    if verb not in programs and len(programs) >= MOST_VERBS:
        raise Refused(f"An object can have {MOST_VERBS} verbs. Make room with @rmverb.")
    programs[verb] = program_for(verb, source, author, world.new_id())
    size = sum(len(each.source) for each in programs.values())
    if size > max(MOST_SOURCE_IN_ALL, this.traits.source_size):  # A parent may have left it more.
        raise Refused(f"One object's programs can have {MOST_SOURCE_IN_ALL:,} characters in all.")
    set_traits(world, this, programs=tuple(programs.values()))
    clear_failures(world, this, verb)


def remove_program(world: World, this: Programmable, verb: str) -> None:
    others = tuple(each for each in this.traits.programs if each.verb != verb)
    set_traits(world, this, programs=others)
    clear_failures(world, this, verb)
