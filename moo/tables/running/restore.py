"""Bringing tables back after a restart."""

import logging

from attrs import evolve

from moo.domain.things import leave_idle
from moo.model.context import Context
from moo.model.records import Absence
from moo.model.table import Table
from moo.programs.running import set_timer_alarm
from moo.rules.match import Match
from moo.tables.finishing.ending import quarantine
from moo.tables.opening.lobby import expect_start
from moo.tables.output.narration import restore_scrollback
from moo.tables.running import clocks
from moo.tables.stopping.adjourning import set_alarm
from moo.tables.tournaments.rounds import restore_tournament

log = logging.getLogger(__name__)


def restore(ctx: Context) -> None:
    """Bring back what is not stored: the engines' states, clocks and alarms."""
    world = ctx.world
    for tournament in list(world.tournaments):
        restore_tournament(ctx, tournament)
    for table in [table for table in world.tables if table.bolted]:
        try:
            _restore_table(ctx, table)
        except Exception:
            log.exception("The %s game on board %d cannot be loaded.", table.game, table.id)
            quarantine(ctx, table)
    for game in list(world.adjourned):
        if ctx.has_engine(game.table.game):
            set_alarm(ctx, game)
        else:
            quarantine(ctx, game.table)
    for thing in world.things:
        if thing.owner not in (None, thing.place) and not world.bolted_table(thing.id):
            leave_idle(ctx, thing.id)
    for timer in world.timers:
        set_timer_alarm(ctx, timer)


def _restore_table(ctx: Context, table: Table) -> None:
    game = ctx.engine(table.game)
    if table.phase == "joining":
        expect_start(ctx, table)
    else:
        match = Match.load(game, table.names, table.saved)
        ctx.world.tables.restore(table.id, evolve(table, match=match))
        clocks.new_turn(ctx, table)
        restore_scrollback(ctx, table)
    for player in table.seated:
        ctx.world.absences.put(Absence(player, ctx.uptime))
