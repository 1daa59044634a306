"""Lines to type, made from what the commands declare, so that a new command is tried too."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cache
from itertools import product
from typing import NamedTuple

from moo.commands.registry import all_commands
from tests.support.tavern import PASSWORD

OTHER = "Pilot0"  # Someone in the room.
# The words of every built name: as many as fit, each starting like the things and players here.
COMMON_WORDS = "pa pe pi po pu py pb pc pd pf pg pj"

_SLOT = re.compile(r"(?<= )[A-Z]{2,}\b|(?<=[,|=\":.$#])[A-Z]{2,}\b")
# What a player might put for a word in capitals. The first goes with a long text elsewhere.
_ORDINARY: Mapping[str, Sequence[str]] = {
    "NAME": (OTHER, "p", "pilto", "Newcomer"),
    "HOST": (OTHER, "p", "pilto"),
    "THING": ("my board", "board", "p", "2.p", "poker", "zebra"),
    "BOARD": ("my board", "board", "p", "zebra"),
    "NOTE": ("letter", "noticeboard", "p"),
    "CONTAINER": ("chest", "p"),
    "VERB": ("ring", "wind"),
    "KIND": ("note", "board"),
    "KEY": (OTHER, " || ".join([OTHER] * 15), "p"),
    "PROPERTY": ("rings",),
    "ROOM": ("tavern", f"{COMMON_WORDS} 99", "p", "Zebra Hall"),
    "GAME": ("pig", "liar's dice", "zebra"),
    "EXIT": ("store", "zebra"),
    "TOPIC": ("holdem", "computers", "comptuer", "zebra"),
    "CATEGORY": ("games",),
    "WORDS": ("the game", "pilto to pilot1", "com con pla the you typ gam tab"),
    "NUMBER": ("30", "1"),
    "TIME": ("2 hours",),
    "OPTION": ("timer",),
    "VALUE": ("60",),
    "ADDRESS": ("192.0.2.1",),
    "PASSWORD": (PASSWORD,),
    "OLD": (PASSWORD,),
}
_ANYTHING = ("5",)


class Shape(NamedTuple):
    """A long text: the start, the piece over and over, and the end."""

    piece: str  # A `{}` in it counts up, so that no word comes twice.
    start: str = ""
    end: str = ""


@cache
def _text(shape: Shape, size: int) -> str:
    """Of at most this many bytes."""
    left = size - len(f"{shape.start}{shape.end}".encode())
    pieces: list[str] = []
    while left >= 0:
        pieces.append(shape.piece.format(len(pieces)))
        left -= len(pieces[-1].encode())
    return f"{shape.start}{''.join(pieces[:-1])}{shape.end}"


# One of each kind: a word, a number, spaces, known words, distinct words, marks and other scripts.
MAIN_SHAPES = (
    Shape("x"),
    Shape("1"),
    Shape(" ", start="x", end="x"),
    Shape("p ", end="z"),
    Shape("p{} "),
    Shape(f"{OTHER} ", end="z"),
    Shape('" to ', start='"'),
    Shape("x", end="\u200d"),
)
SHAPES = (
    *MAIN_SHAPES,
    *(Shape(mark) for mark in ('"', ",", "=", ".", "-", "!", "'s", "\t", "\x1b[", "x\b")),
    *(
        Shape(f"{word} ", end="z")
        for word in ("to", "with", "as", "a", "the", "1", "please", "easy")
    ),
    *(Shape(each, end="z") for each in ("1,", "x=1 ", "x{}=1 ", f"{OTHER},", "Pilot{} ")),
    *(Shape(each) for each in ("\u00e9", "e\u0301 ", "\u2019", "\U0001f3b2", "\u4e2d{} ")),
    Shape(f"{COMMON_WORDS} ", end="z"),
    Shape("pig board ", end="z"),
    Shape(" ", start='"x" to', end="x x"),
)


class Line(NamedTuple):
    """What is typed. With a shape, its text goes between `before` and `after`."""

    before: str
    shape: Shape | None = None
    size: int = 0
    after: str = ""

    @property
    def text(self) -> str:
        return f"{self.before}{_text(self.shape, self.size) if self.shape else ''}{self.after}"

    def __str__(self) -> str:
        if self.shape is None:
            return f"`{self.before}`"
        piece, start, end = (ascii(part)[1:-1] for part in self.shape)
        return f"`{self.before}{start}({piece})...{end}{self.after}`, {self.size:,} bytes"


def command_forms(package: str = "moo") -> list[str]:
    """Each form that a command declares, and each command with something that it may not take."""
    commands = [
        each
        for each in dict.fromkeys(all_commands().values())
        if each.run.__module__.startswith(package)
    ]
    return [form for each in commands for form in (*each.forms, f"{each.name} WORDS")]


def ordinary_lines(forms: Iterable[str]) -> list[Line]:
    lines = (
        Line(_filled(form, values))
        for form in forms
        for values in product(*(_ORDINARY.get(slot, _ANYTHING) for slot in _SLOT.findall(form)))
    )
    return list(dict.fromkeys(lines))


def long_lines(forms: Iterable[str], shapes: Sequence[Shape], sizes: Sequence[int]) -> list[Line]:
    """Every shape and size, in each place where a form takes the player's own words."""
    gaps = dict.fromkeys(gap for form in forms for gap in _gaps(form))
    return [
        Line(before, shape, size, after)
        for (before, after), shape, size in product(gaps, shapes, sizes)
    ]


def _gaps(form: str) -> Iterator[tuple[str, str]]:
    usual = [_ORDINARY.get(slot, _ANYTHING)[0] for slot in _SLOT.findall(form)]
    for place in range(len(usual)):
        before, after = _filled(form, [*usual[:place], "\0", *usual[place + 1 :]]).split("\0")
        yield before.lstrip(), after


def _filled(form: str, values: Iterable[str]) -> str:
    rest = iter(values)
    return _SLOT.sub(lambda _: next(rest), form)
