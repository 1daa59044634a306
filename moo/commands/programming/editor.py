"""`@program` and `@edit`. What does not compile is kept as a draft, so nothing is typed twice."""

import re
from collections.abc import Sequence

from attrs import evolve

from moo.commands.core.command import Call, command
from moo.commands.core.prompts import close_question
from moo.commands.lines import TAKE_SECRETS
from moo.commands.programming.naming import require_may_program, thing_and_verb
from moo.commands.programming.verbs import indentation, lines_of, numbered_line, typed_name
from moo.domain.objects.changes import programmable
from moo.model.objects import Programmable
from moo.model.traits import Draft
from moo.model.world import World
from moo.programs.saving import MOST_LINES, MOST_SOURCE, check_program, save_program
from moo.sandbox.port import Fault
from moo.text.english import counted, sentence
from moo.text.refusal import Refused
from moo.text.typed import safe, straightened

INDENT = 4
_HOW_TO_END = "End with a full stop on its own line, or type @abort."
_AS_IT_WAS = "The program is as it was."
_EDIT = re.compile(r"(?:(after|delete|indent) +)?([0-9]{1,3})(?:(?::? |:)(.*))?", re.IGNORECASE)
_SWAP = re.compile("s/([^/]+)/([^/]*)/?")
# A client may send these between any two lines. `PREFIX = "Sir"` is Python.
_FRAMING = re.compile(r"(OUTPUT)?(PRE|SUF)FIX(?! +\+?= )( .*)?")


@command("@program THING:VERB", summary="Type in a verb's program.", needs="programmer")
def program(call: Call) -> None:
    this, verb, _ = thing_and_verb(call)
    _require_may_begin(call, this, verb)
    _open(call, Draft(call.player_id, this.id, verb))
    call.tell(f"Type the program for {typed_name(this, verb)}. {_HOW_TO_END}")


def _require_may_begin(call: Call, this: Programmable, verb: str) -> None:
    mark = call.ctx.mark()
    require_may_program(call, this, verb, "programmed")
    call.ctx.undo(mark)  # A wizard's act is logged when it is saved.


def _open(call: Call, draft: Draft) -> None:
    if call.world.is_playing(call.player_id):
        raise Refused("Your moves would be taken for the program. Finish your game first.")
    close_question(call)
    _keep(call, draft)


def _keep(call: Call, draft: Draft) -> None:
    other = _other_draft(call, draft)
    if other and (this := programmable(call.world, other.object)):
        call.tell(f"This replaces your draft of {typed_name(this, other.verb)}.")
    call.world.drafts.put(draft)


def _other_draft(call: Call, draft: Draft) -> Draft | None:
    other = call.world.drafts.get(draft.id)
    return other if other and (other.object, other.verb) != (draft.object, draft.verb) else None


def draft_awaiting(world: World, player: int, line: str) -> Draft | None:
    """The one that this line would be typed into."""
    draft = world.drafts.get(player)
    return draft if draft and draft.is_open and not _FRAMING.fullmatch(line) else None


def takes_line(call: Call, draft: Draft, line: str) -> bool:
    """Whether the line was for the editor."""
    if call.world.is_playing(call.player_id):  # It has begun without their asking.
        set_aside_draft(call)
        return False
    typed = line.strip().lower()
    first = typed.partition(" ")[0]
    if not call.ctx.can_save and first in call.services.commands and first != "@abort":
        return False  # The editor cannot be closed just now, and must not be a trap.
    if first.startswith("@") and first in TAKE_SECRETS:
        raise Refused(f"That line is left out, as it may hold a password. {_HOW_TO_END}")
    if typed == "@abort" or (typed == "." and not any(draft.lines)):
        call.world.drafts.remove(draft.id)
        call.tell(f"{'Nothing was typed' if typed == '.' else 'Cancelled'}. {_AS_IT_WAS}")
    elif typed == ".":
        _save(call, evolve(draft, is_open=False))
    else:
        lines = (*draft.lines, line.rstrip())
        _require_fits(lines, f"so that line is left out. {_HOW_TO_END}")
        call.world.drafts.put(evolve(draft, lines=lines))
    return True


def set_aside_draft(call: Call) -> None:
    """For a player who has come back, or been seated, while typing a program."""
    draft = call.world.drafts.get(call.player_id)
    if draft is None or not draft.is_open:
        return
    if not call.ctx.can_save:
        call.tell(f"You are still typing a program. {_HOW_TO_END}")
        return
    this = programmable(call.world, draft.object)
    if this is None or not draft.lines:
        call.world.drafts.remove(draft.id)
        return
    call.world.drafts.put(evolve(draft, is_open=False))
    name, typed = typed_name(this, draft.verb), counted(len(draft.lines), "line")
    call.tell(f"Your draft is kept, with {typed}. To go on with it, type @edit {name} more.")


@command(
    "@edit THING:VERB NUMBER TEXT",
    "@edit THING:VERB NUMBER s/OLD/NEW/",
    "@edit THING:VERB after NUMBER TEXT",
    "@edit THING:VERB delete NUMBER",
    "@edit THING:VERB indent NUMBER SPACES",
    "@edit THING:VERB more",
    summary="Change one line of a program.",
    needs="programmer",
)
def edit(call: Call) -> None:
    this, verb, rest = thing_and_verb(call)
    lines = lines_of(call, this, verb)
    _require_may_begin(call, this, verb)
    if rest.strip().lower() == "more":
        _open(call, Draft(call.player_id, this.id, verb, tuple(lines)))
        call.tell(f"Go on from line {len(lines) + 1}. {_HOW_TO_END}")
        return
    if (parts := _EDIT.fullmatch(rest.lstrip())) is None:
        raise call.usage_error("Which line, and what should it be?")
    call.tell(_change(call, lines, (parts[1] or "").lower(), int(parts[2]), parts[3] or ""))
    _require_fits(lines, "so nothing is changed.")
    _save(call, Draft(call.player_id, this.id, verb, tuple(lines), is_open=False))


def _change(call: Call, lines: list[str], how: str, number: int, text: str) -> str:
    """Returns what to tell. A line that is typed with no indentation fits in with the others."""
    if not how and number == len(lines) + 1:
        how, number = "after", len(lines)
    if not (0 if how == "after" else 1) <= number <= len(lines):
        raise Refused(f"It has {counted(len(lines), 'line')}. Type @list to hear them.")
    if not how and (swap := _SWAP.fullmatch(text.strip())):
        if swap[1] not in lines[number - 1]:
            raise Refused(f"Those words are not in line {numbered_line(number, lines[number - 1])}")
        text = lines[number - 1].replace(swap[1], swap[2], 1)
    if how == "delete":
        del lines[number - 1]
        return f"Line {number} is deleted."
    if not text.strip() or (how == "indent" and not re.fullmatch("[0-9]{1,2}", text.strip())):
        raise call.usage_error("What should that line be?")
    old = lines[number - 1] if number else ""
    spaces = indentation(old)
    if how == "indent":
        spaces, text = int(text), old.lstrip()
    elif how == "after":
        if old.endswith(":"):
            following = indentation(lines[number]) if number < len(lines) else 0
            spaces = following if following > spaces else spaces + INDENT
        lines.insert(number, "")
        number += 1
    lines[number - 1] = text if text.startswith(" ") else " " * spaces + text
    return f"Line {numbered_line(number, lines[number - 1])}"


def _require_fits(lines: Sequence[str], then: str) -> None:
    if len(lines) > MOST_LINES or len("\n".join(lines)) > MOST_SOURCE:
        raise Refused(
            f"A program can have {MOST_LINES} lines and {MOST_SOURCE:,} characters, {then}"
        )


def _save(call: Call, draft: Draft) -> None:
    """Nothing here is refused, since that would leave the editor open."""
    world, this = call.world, programmable(call.world, draft.object)
    if this is None or not (draft.lines or world.things.program_of(this, draft.verb)):
        world.drafts.remove(draft.id)
        call.tell("Nothing was typed." if this else "That has been recycled, so nothing is saved.")
        return
    name, mark = typed_name(this, draft.verb), call.ctx.mark()
    try:
        if not call.services.commands["@program"].allows(call.player):
            raise Refused("You are no longer a programmer.")
        require_may_program(call, this, draft.verb, "programmed")
        save_program(world, this, draft.verb, _compiled(call, draft), call.player_id)
    except (Fault, Refused) as error:
        call.ctx.undo(mark)
        call.tell(*_why_not_saved(error, draft))
        _keep(call, draft)
        call.tell(
            f"Your draft is kept, unsaved. Type @edit {name}, a line's number, and the new line."
        )
    else:
        if not _other_draft(call, draft):
            world.drafts.remove(draft.id)
        call.tell(f"You save {name}, with {counted(len(draft.lines), 'line')}.")


def _compiled(call: Call, draft: Draft) -> str:
    source = "\n".join(draft.lines)
    try:
        check_program(call.ctx, draft.verb, source, call.player_id)
    except Fault:
        if straightened(source) == source:
            raise
        source = straightened(source)  # A phone has curled the quotation marks.
        check_program(call.ctx, draft.verb, source, call.player_id)
    return source


def _why_not_saved(error: Fault | Refused, draft: Draft) -> list[str]:
    if isinstance(error, Refused):
        return [str(error)]
    if not 0 < error.line <= len(draft.lines):
        return [sentence(f"There is a mistake: {safe(error.cause)}")]
    where = numbered_line(error.line, draft.lines[error.line - 1])
    return [
        sentence(f"There is a mistake in line {error.line}: {safe(error.cause)}"),
        f"Line {where}",
    ]
