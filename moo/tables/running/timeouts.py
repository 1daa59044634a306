"""What an alarm does: a warning, a missed turn, a computer's move, or an idle table's end."""

import logging
from collections.abc import Callable

from attrs import evolve

from moo.domain.objects.containers import on_idle
from moo.model.context import Context
from moo.model.program_time import Busy
from moo.model.rates import Rate
from moo.model.table import Table
from moo.programs.timers import on_timer
from moo.rules import Refused
from moo.tables.finishing.ending import quarantine, refund
from moo.tables.running import clocks
from moo.tables.running.computers import move_for
from moo.tables.running.playing import miss_turn
from moo.tables.stopping.adjourning import adjourn, on_adjourned_alarm
from moo.tables.tournaments.alarm import on_tournament_alarm
from moo.text.english import duration

log = logging.getLogger(__name__)

# Computers ask no more of the server than a player could by typing. It is the player's rate and
# not the table's, or each new game would bring a new burst.
COMPUTER_MOVES = Rate(200, lambda limits: 60 * limits.commands_per_second, covers_lines=False)


def on_alarm(ctx: Context, thing: int) -> None:
    table = ctx.world.bolted_table(thing)
    if tournament := ctx.world.tournaments.get(thing):
        on_tournament_alarm(ctx, tournament)
    elif adjourned := ctx.world.adjourned.get(thing):
        _or_quarantine(ctx, adjourned.table, lambda: on_adjourned_alarm(ctx, adjourned))
    elif timer := ctx.world.timers.get(thing):
        on_timer(ctx, timer)
    elif table is None:
        on_idle(ctx, ctx.world.things[thing])
    elif table.phase == "joining":
        refund(ctx, table, "because it never began")
    else:
        _or_quarantine(ctx, table, lambda: _on_running_alarm(ctx, table))


def _or_quarantine(ctx: Context, table: Table, action: Callable[[], None]) -> None:
    mark = ctx.mark()
    try:
        action()
    except Busy:
        raise
    except Exception:
        log.exception("The %s game on board %d is set aside.", table.game, table.id)
        ctx.undo(mark)
        quarantine(ctx, table)


def _on_running_alarm(ctx: Context, table: Table) -> None:
    clock = ctx.world.clocks[table.id]
    waiting = table.running.waiting_on
    if clock.paused_at is not None:
        if not table.tournament:  # Which has its own rules for those who stay away.
            adjourn(ctx, table, f" after {duration(clocks.ABANDONED_SECONDS)} with nobody there")
    elif (computer := clocks.waiting_computer(table)) is not None:
        if _charge_for_computer(ctx, table):
            move_for(ctx, table, computer)
        else:
            clocks.put_off_computer(ctx, table)
    elif clock.deadline is not None and not clock.warned:
        left = duration(max(clock.deadline - ctx.uptime, 1))
        ctx.tell_all([table.chairs[seat].player for seat in waiting], f"{left} left to move.")
        clocks.set_clock(ctx, table, evolve(clock, warned=True))
    else:
        for seat in waiting:
            if ctx.programs.job_is_spent:
                return  # The last move has set the alarm again, for the rest.
            latest = ctx.world.bolted_table(table.id)
            if latest and latest.turn == table.turn and seat in latest.running.waiting_on:
                miss_turn(ctx, latest, seat)


def _charge_for_computer(ctx: Context, table: Table) -> bool:
    """To the first person at the table who is connected. False if they are over the rate."""
    payer = max(table.seated, key=lambda player: player in ctx.world.online)
    try:
        with ctx.gate.on_account_of(payer):
            ctx.gate.require(COMPUTER_MOVES)
    except Refused:
        return False
    return True
