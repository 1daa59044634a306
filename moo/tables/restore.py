"""Bringing tables back after a restart."""

import logging

from attrs import evolve

from moo.domain.idle_things import leave_idle
from moo.model.context import Scene
from moo.model.records import Absence
from moo.model.table import Table
from moo.rules.match import Match
from moo.tables import clocks
from moo.tables.ending import set_aside
from moo.tables.lobby import expect_start

log = logging.getLogger(__name__)


def restore(scene: Scene) -> None:
    """Bring back what is not stored: the engines' states, clocks, alarms and the ranking."""
    world = scene.world
    world.ranking.start()
    for table in [table for table in world.tables if table.bolted]:
        try:
            _resume(scene, table)
        except Exception:
            log.exception("The %s game on board %d cannot be loaded.", table.game, table.id)
            set_aside(scene, table)
    for room in world.rooms:
        for thing in world.things_in[room.id]:
            if thing.owner is not None and not world.bolted_table(thing.id):
                leave_idle(scene, thing.id)


def _resume(scene: Scene, table: Table) -> None:
    game = scene.games[table.game]
    if table.phase == "joining":
        expect_start(scene, table)
    else:
        match = Match.load(game, table.names, table.saved)
        scene.world.tables.restore(table.id, evolve(table, match=match))
        clocks.new_turn(scene, table)
    for player in table.seated:
        scene.world.absences.put(Absence(player, scene.uptime))
