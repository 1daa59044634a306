"""What makes a room, an exit or a thing do something, and the records that programs keep."""

import re
from collections.abc import Mapping
from functools import cached_property
from typing import Literal, TypeAlias

from attrs import Factory, frozen

from moo.programmed.rules import FEWEST_SEATS, USUAL_SEATS

Kind: TypeAlias = Literal["thing", "note", "container", "board"]
Lock: TypeAlias = tuple[str, ...]  # See `domain.objects.locks`.

VERB_NAME = re.compile(r"[a-z][a-z_]{1,19}")
RULES = "rules"  # The verb of a board that is its engine.
MOST_VERBS = 20  # On one object, as is the source.
MOST_SOURCE_IN_ALL = 30_000


@frozen
class Program:
    verb: str
    source: str
    # Whoever last saved it, who may since have been deleted. None for the world files.
    author: int | None = None
    id: int = 0  # New at each saving.
    # Read from `rules` when it is saved, so that listing a game need not parse it.
    seats: tuple[int, int] = (FEWEST_SEATS, USUAL_SEATS)
    about: tuple[str, ...] = ()

    @property
    def is_typed(self) -> bool:
        return "_" not in self.verb and self.verb != RULES


@frozen
class NoteLine:
    text: str
    writer: int | None = None  # None for the world files.


@frozen
class Traits:
    kind: Kind = "thing"
    parent: int | None = None
    lock: Lock = ()
    messages: tuple[tuple[str, str], ...] = ()  # Names and words, as are the details.
    details: tuple[tuple[str, str], ...] = ()
    programs: tuple[Program, ...] = ()
    lines: tuple[NoteLine, ...] = ()
    is_open: bool = False
    is_published: bool = False

    @cached_property
    def program_by_verb(self) -> Mapping[str, Program]:
        return {program.verb: program for program in self.programs}

    @property
    def source_size(self) -> int:
        return sum(len(program.source) for program in self.programs)


PLAIN = Traits()


@frozen
class Failures:
    program: int
    in_a_row: int
    last: str  # The line and the cause.


@frozen
class Properties:
    """What a room or a thing remembers, under its id. A child inherits none of it."""

    id: int
    state: str = "{}"  # JSON.
    failures: Mapping[str, Failures] = Factory(dict)  # By verb.


@frozen
class Timer:
    """A verb that a program has asked to have called later."""

    id: int
    object: int
    verb: str
    at: float  # Unix time.
    player: int | None  # Whoever began it all.
    in_a_row: int = 1  # Each asked for by the one before.
    hands: tuple[int | None, ...] = ()  # The authors and owners of the programs that led to it.


@frozen
class Draft:
    """A program that is not saved yet, under its programmer's id."""

    id: int
    object: int
    verb: str
    lines: tuple[str, ...] = ()
    is_open: bool = True  # Whether what they type is added to it.
