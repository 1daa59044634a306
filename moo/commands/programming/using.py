"""Using a verb as part of a command. A fault undoes what the program did, and no more."""

from collections.abc import Callable
from typing import TypeAlias

from attrs import evolve

from moo.commands.core.command import Call
from moo.model.records import Exit, Room
from moo.programs.failures import note_failure, report
from moo.programs.running import run_verb
from moo.programs.use import Use
from moo.sandbox.port import Fault

MOST_DEPTH = 4  # Of programs that set off programs, by moving the player.
APOLOGY = "Sorry, that isn't working just now. Its owner has been told."

Walk: TypeAlias = Callable[[Call, Exit | Room], None]


class TooDeep(Exception):
    """The whole chain is undone, and the owner of its last program is told."""

    def __init__(self, use: Use, line: int) -> None:
        self.use = use
        self.fault = Fault(
            f"it moved the player on after {MOST_DEPTH - 1} other programs had", line
        )
        # Not if another's program led to it, or anyone could have it switched off.
        self.is_to_blame = True


def use_verb(call: Call, use: Use, walk: Walk) -> None:
    mark = call.ctx.mark()
    try:
        if way := run_verb(call.ctx, use):
            if call.depth + 1 >= MOST_DEPTH:
                raise TooDeep(use, way.line)
            walk(evolve(call, depth=call.depth + 1), way.to)
    except TooDeep as chain:
        chain.is_to_blame &= use.keeper == chain.use.keeper
        if call.depth:
            raise
        call.ctx.undo(mark)
        tell_owner = note_failure if chain.is_to_blame else report
        tell_owner(call.ctx, chain.use.this, chain.use.program, chain.fault)
        _apologise(call, use, chain.use)
    except Fault as fault:
        call.ctx.undo(mark)
        note_failure(call.ctx, use.this, use.program, fault)
        _apologise(call, use, use)


def _apologise(call: Call, used: Use, failed: Use) -> None:
    has_heard = failed.this.owner == call.player_id
    if used.is_typed and not has_heard:
        call.tell(APOLOGY)
