"""What happens to tables when nobody types: alarms, lost connections and restarts."""

import logging

from attrs import evolve

from moo.domain.idle_things import leave_idle, send_back
from moo.domain.ownership import stays_put
from moo.model.context import Scene
from moo.model.table import Table
from moo.tables import clocks
from moo.tables.computers import move_for
from moo.tables.ending import refund, set_aside, share_pot
from moo.tables.playing import match_at, miss_turn
from moo.text.english import duration

log = logging.getLogger(__name__)


def wake(scene: Scene, thing: int) -> None:
    table = scene.world.bolted_table(thing)
    if table is None and stays_put(scene.world, scene.world.things[thing]):
        leave_idle(scene, thing)  # Its owner may not always be allowed to build there.
    elif table is None:
        send_back(scene, scene.world.things[thing])
    elif table.phase == "joining":
        refund(scene, table, "because it never began")
    else:
        mark = scene.mark()
        try:
            _wake_running(scene, table)
        except Exception:
            log.exception("The %s game on board %d is set aside.", table.game, table.id)
            scene.undo(mark)
            set_aside(scene, table)


def _wake_running(scene: Scene, table: Table) -> None:
    clock = scene.world.clocks[table.id]
    waiting = match_at(table).waiting_on
    if clock.paused_at is not None:
        share_pot(scene, table, f"after {duration(clocks.ABANDONED_SECONDS)} with nobody there")
    elif (computer := clocks.waiting_computer(table)) is not None:
        move_for(scene, table, computer)
    elif clock.deadline is not None and not clock.warned:
        left = duration(max(clock.deadline - scene.uptime, 1))
        scene.tell_all([table.chairs[seat].player for seat in waiting], f"{left} left to move.")
        clocks.set_clock(scene, table, evolve(clock, warned=True))
    else:
        for seat in waiting:
            latest = scene.world.tables[table.id]
            if latest.turn == table.turn and latest.match and seat in latest.match.waiting_on:
                miss_turn(scene, latest, seat)
