"""`read`, `write` and `erase`."""

import re

from moo.commands.core.command import Call, command
from moo.commands.core.matching import title
from moo.commands.core.prompts import Stale, confirm, yes_or_no
from moo.commands.objects.reach import find_kind
from moo.commands.wizard.action_log import log_action
from moo.domain.objects.notes import erasable, erase_lines, read_lines, write_line
from moo.domain.ownership import label
from moo.model.rates import ROOM_TALK, lines_in
from moo.model.records import Thing
from moo.model.traits import NoteLine
from moo.text.english import counted
from moo.text.nouns import bare
from moo.text.numbers import whole_number
from moo.text.refusal import Refused
from moo.text.typed import plain, unquoted

_WRITING = re.compile(r"(.+) (?:on|in) (.{1,100})", re.IGNORECASE)


def _note(call: Call, phrase: str) -> Thing:
    if (note := find_kind(call, phrase, "note")) is None:
        raise call.usage_error("You see no such note here.")
    return note


@command("read NOTE", summary="Read what is written on a note.", gives_way=True)
def read(call: Call) -> None:
    lines = read_lines(call.world, _note(call, call.phrase), call.player_id)
    call.tell(*lines or ["Nothing is written there."])


@command("write TEXT on NOTE", summary="Add a line to a note.", gives_way=True)
def write(call: Call) -> None:
    parts = _WRITING.fullmatch(call.text) if len(call.text) < 1000 else None
    if parts is None or not (text := unquoted(parts[1])):
        raise call.usage_error("Write what, and on what? Keep it short.")
    note = _note(call, plain(parts[2]))
    replaced = write_line(call.ctx, note, call.player, text)
    if note.owner != call.player_id:
        call.ctx.gate.require(ROOM_TALK, lines_in(text))
    instead = ", in place of your oldest line" if replaced else ""
    call.tell(f"You write on {_the(call, note)}{instead}.")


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
        lines = [line for line in note.traits.lines[number - 1 : number] if line in lines]
    if not lines:
        raise Refused("There is nothing there that you can erase.")
    if len(lines) == 1:
        _erase(call, note.id, lines)
        return
    question = yes_or_no(f"Erase {len(lines)} lines from {_the(call, note)}?", "Erase")
    confirm(call, question, lambda call: _erase(call, note.id, lines), "You erase nothing.")


def _erase(call: Call, id: int, lines: list[NoteLine]) -> None:
    note = call.world.things.get(id)
    if note is None or not (
        gone := [each for each in erasable(note, call.player) if each in lines]
    ):
        raise Stale("Those lines have already gone.")
    if note.owner != call.player_id and any(line.writer != call.player_id for line in gone):
        log_action(call, f"erased {counted(len(gone), 'line')} from {label(note)}")
    erase_lines(call.world, note, gone)
    call.tell(f"You erase {counted(len(gone), 'line')} from {_the(call, note)}.")


def _the(call: Call, note: Thing) -> str:
    return title(call, note) if note.owner else f"the {bare(note.name)}"
