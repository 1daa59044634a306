"""`read`, `write` and `erase`."""

import re

from moo.commands.core.command import Call, command
from moo.commands.core.matching import fitting, title
from moo.commands.core.prompts import Stale, confirm, yes_or_no
from moo.commands.objects.reach import find_kind, of_kind
from moo.commands.wizard.action_log import log_action
from moo.commands.world.look import look
from moo.domain.objects.notes import (
    LONGEST_LINE,
    erasable,
    erase_lines,
    lines_for,
    read_lines,
    write_line,
)
from moo.domain.ownership import label
from moo.model.rates import ROOM_TALK, lines_in
from moo.model.records import Thing
from moo.model.traits import NoteLine
from moo.text.english import counted
from moo.text.nouns import bare
from moo.text.numbers import whole_number
from moo.text.refusal import Refused
from moo.text.typed import plain, unquoted

_ON = re.compile(r" (?:on|in)(?= )", re.IGNORECASE)
_LONGEST_TYPED = 1000
_LONGEST_NAMING = 100


def _note(call: Call, phrase: str) -> Thing:
    if (note := find_kind(call, phrase, "note")) is None:
        raise call.usage_error("You see no such note here.")
    return note


@command("read NOTE", summary="Read what is written on a note.", gives_way=True)
def read(call: Call) -> None:
    if note := find_kind(call, call.phrase, "note"):
        call.tell(*read_lines(call.world, note, call.player_id) or ["Nothing is written there."])
    else:
        look.run(call)


@command("write TEXT on NOTE", summary="Add a line to a note.", gives_way=True)
def write(call: Call) -> None:
    text, name = _text_and_name(call) if len(call.text) < _LONGEST_TYPED else ("", "")
    if not text:
        raise call.usage_error(f"Give up to {LONGEST_LINE} characters, and then the note.")
    note = _note(call, name)
    replaced = write_line(call.ctx, note, call.player, text)
    if note.owner != call.player_id:
        call.ctx.gate.require(ROOM_TALK, lines_in(text))
    instead = ", in place of your oldest line" if replaced else ""
    call.tell(f"You write on {_the(call, note)}{instead}.")


def _text_and_name(call: Call) -> tuple[str, str]:
    """At the last `on` or `in`, unless that is part of a name, as in `message in a bottle`."""
    text, notes = call.text, of_kind(call, "note")
    ons = _ON.finditer(text, max(len(text) - _LONGEST_NAMING, 0))
    splits = [(unquoted(text[: on.start()].rstrip()), plain(text[on.end() :])) for on in ons]
    fitted = (split for split in splits[-3:] if fitting(split[1], notes))
    return next(fitted, splits[-1] if splits else ("", ""))


@command(
    "erase NOTE",
    "erase NUMBER from NOTE",
    summary="Rub out what you wrote, or anything on a note of yours.",
    gives_way=True,
)
def erase(call: Call) -> None:
    first, is_one, rest = call.phrase.removeprefix("line ").partition(" from ")
    number = whole_number(first) if is_one else None
    note = _note(call, call.phrase if number is None else rest)
    lines = erasable(note, call.player)
    if number is not None:
        heard = lines_for(call.world, note, call.player_id)
        lines = [line for line in heard[number - 1 : number] if line in lines]
    if not lines:
        raise Refused("There is nothing there that you can erase.")
    if len(lines) == 1:
        _erase(call, note.id, lines)
        return
    question = yes_or_no(f"Erase {len(lines)} lines from {_the(call, note)}?", "Erase")
    confirm(call, question, lambda call: _erase(call, note.id, lines), "You erase nothing.")


def _erase(call: Call, id: int, lines: list[NoteLine]) -> None:
    note = call.world.things.get(id)
    allowed = erasable(note, call.player) if note else []
    gone = [line for line in lines if any(line is each for each in allowed)]
    if note is None or not gone:
        raise Stale("Those lines have already gone.")
    if note.owner != call.player_id and any(line.writer != call.player_id for line in gone):
        log_action(call, f"erased {counted(len(gone), 'line')} from {label(note)}")
    erase_lines(call.world, note, gone)
    call.tell(f"You erase {counted(len(gone), 'line')} from {_the(call, note)}.")


def _the(call: Call, note: Thing) -> str:
    return title(call, note) if note.owner else f"the {bare(note.name)}"
