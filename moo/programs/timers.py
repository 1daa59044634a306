"""Calling the verbs that programs asked to have called later."""

from contextlib import nullcontext

from moo.domain.objects.changes import programmable
from moo.model.context import Context
from moo.model.program_time import Busy
from moo.model.traits import Timer
from moo.programs.failures import note_failure
from moo.programs.running import run_verb
from moo.programs.use import Use, room_of
from moo.sandbox.port import Fault
from moo.text.refusal import Refused


def on_timer(ctx: Context, timer: Timer) -> None:
    world = ctx.world
    world.timers.remove(timer.id)
    world.alarms.remove(timer.id)
    this = programmable(world, timer.object)
    if this is None or (program := world.things.program_of(this, timer.verb)) is None:
        return
    is_here = timer.player in world.online_in.ids(room_of(world, this).id)
    player = world.players[timer.player] if timer.player and is_here else None
    use = Use(this, program, player, timers_before=timer.in_a_row, earlier_hands=timer.hands)
    if use.keeper and (wait := ctx.programs.wait_for(use.keeper)):
        raise Busy(wait)
    mark = ctx.mark()
    try:
        with ctx.gate.on_account_of(timer.player) if timer.player else nullcontext():
            run_verb(ctx, use)
    except Refused:
        ctx.undo(mark)
    except Fault as fault:
        ctx.undo(mark)
        note_failure(ctx, this, program, fault)
