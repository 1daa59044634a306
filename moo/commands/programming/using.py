"""Using a verb as part of a command. A fault undoes what the program did, and no more."""

from collections.abc import Callable
from typing import TypeAlias

from attrs import evolve

from moo.commands.core.command import Call
from moo.model.records import Exit, Room
from moo.programs.failures import note_failure
from moo.programs.running import run_verb
from moo.programs.use import Use
from moo.sandbox.port import Fault

MOST_DEPTH = 4  # Of programs that set off programs, by moving the player.
APOLOGY = "Sorry, that isn't working just now. Its owner has been told."

Walk: TypeAlias = Callable[[Call, Exit | Room], None]


class TooDeep(Exception):
    """The whole chain is undone, and its last program is to blame."""

    def __init__(self, use: Use, line: int) -> None:
        self.use, self.line = use, line


def use_verb(call: Call, use: Use, walk: Walk) -> None:
    mark = call.ctx.mark()
    try:
        if way := run_verb(call.ctx, use):
            if call.depth + 1 >= MOST_DEPTH:
                raise TooDeep(use, way.line)
            walk(evolve(call, depth=call.depth + 1), way.to)
    except TooDeep as chain:
        if call.depth:
            raise
        call.ctx.undo(mark)
        cause = f"it moved the player on after {MOST_DEPTH - 1} other programs had"
        _failed(call, chain.use, Fault(cause, chain.line), use.is_typed)
    except Fault as fault:
        call.ctx.undo(mark)
        _failed(call, use, fault, use.is_typed)


def _failed(call: Call, use: Use, fault: Fault, is_awaited: bool) -> None:
    note_failure(call.ctx, use.this, use.program, fault)
    if is_awaited and use.this.owner != call.player_id:
        call.tell(APOLOGY)
