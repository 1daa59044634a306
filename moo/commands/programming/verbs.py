"""`@verb`, `@verbs`, `@list` and `@rmverb`."""

import re

from moo.commands.building.name_rules import tidied
from moo.commands.building.permissions import authorise
from moo.commands.core.command import Call, command
from moo.commands.programming.naming import find_programmable, require_may_program, thing_and_verb
from moo.domain.ownership import label
from moo.model.objects import Programmable
from moo.model.records import Room
from moo.model.traits import Draft, Program
from moo.programs.failures import failures_of, is_switched_off
from moo.programs.saving import remove_program, save_program
from moo.text.english import capitalised, counted
from moo.text.nouns import bare
from moo.text.quoting import unpadded
from moo.text.refusal import Refused

_RANGE = re.compile(r"([0-9]{1,3})(?: ?(?:to|-|\.\.) ?([0-9]{1,3}))?\.?")


def typed_name(this: Programmable, verb: str) -> str:
    return f"#{this.id}:{verb}" if isinstance(this, Room) else f"{bare(this.name)}:{verb}"


def indentation(line: str) -> int:
    return len(line) - len(line.lstrip())


def numbered_line(number: int, line: str) -> str:
    """Indentation is said, since a screen reader skips spaces."""
    spaces = indentation(line)
    return f"{number}{f', indent {spaces}' if spaces else ''}: {unpadded(line.strip()) or 'blank'}"


def _draft_of(call: Call, this: Programmable, verb: str) -> Draft | None:
    draft = call.world.drafts.get(call.player_id)
    return draft if draft and (draft.object, draft.verb) == (this.id, verb) else None


def lines_of(call: Call, this: Programmable, verb: str) -> list[str]:
    """The player's draft, or else the program."""
    if draft := _draft_of(call, this, verb):
        return list(draft.lines)
    if (program := call.world.things.program_of(this, verb)) is None:
        raise Refused(f"{capitalised(label(this))} has no such verb. Type @verbs #{this.id}.")
    return program.source.split("\n") if program.source else []


@command("@verb THING:VERB", summary="Give a room or thing of yours a verb.", needs="programmer")
def add_verb(call: Call) -> None:
    this, verb, _ = thing_and_verb(call)
    require_may_program(call, this, verb, "added")
    name = typed_name(this, verb)
    if call.world.things.program_of(this, verb):
        raise Refused(f"It has that verb already. Type @list {name}, or @program {name}.")
    save_program(call.world, this, verb, "", call.player_id)
    call.tell(f"You add the verb {verb} to {label(this)}. Now type @program {name}.")


@command("@rmverb THING:VERB", summary="Remove a verb, and its program.", needs="programmer")
def remove_verb(call: Call) -> None:
    this, verb, _ = thing_and_verb(call)
    authorise(call, this, f"removed {verb[:20]} from {label(this)}")
    if verb not in this.traits.program_by_verb:
        raise Refused(f"It has no such verb of its own. Type @verbs #{this.id}.")
    remove_program(call.world, this, verb)
    if _draft_of(call, this, verb):
        call.world.drafts.remove(call.player_id)
    call.tell(f"You remove the verb {verb} from {label(this)}.")


@command("@verbs THING", summary="List the verbs of a room or thing.", needs="builder")
def list_verbs(call: Call) -> None:
    if not call.phrase:
        raise call.usage_error("The verbs of what?")
    this = find_programmable(call, tidied(call.text))
    lines = [_about(call, this, program) for program in call.world.things.programs_of(this)]
    call.tell(*lines or [f"{capitalised(label(this))} has no verbs."])


def _about(call: Call, this: Programmable, program: Program) -> str:
    size = counted(program.source.count("\n") + bool(program.source), "line")
    inherited = "" if program in this.traits.programs else ", inherited"
    off = ", switched off" if is_switched_off(call.world, this, program) else ""
    failures = failures_of(call.world, this, program)
    may_know = this.owner == call.player_id or call.player.role == "wizard"
    failed = f" It last failed{failures.last}." if failures and may_know else ""
    return f"Verb {program.verb}: {size}{inherited}{off}.{failed}"


@command(
    "@list THING:VERB",
    "@list THING:VERB NUMBER to NUMBER",
    "@list THING:VERB WORDS",
    summary="Hear a program, with line numbers.",
    needs="builder",
)
def list_program(call: Call) -> None:
    this, verb, rest = thing_and_verb(call)
    lines, wanted = lines_of(call, this, verb), _RANGE.fullmatch(rest.strip().lower())
    words = "" if wanted else rest.strip().lower()
    first, last = (int(wanted[1]), int(wanted[2] or wanted[1])) if wanted else (1, len(lines))
    told = [
        numbered_line(n, line)
        for n, line in enumerate(lines, 1)
        if first <= n <= last and words in line.lower()
    ]
    if _draft_of(call, this, verb):
        call.tell("This is your draft, which is not saved.")
    call.tell(*told or ["No line has that." if words else f"It has {counted(len(lines), 'line')}."])
