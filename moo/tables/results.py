"""What is kept of a game: the players' tallies, and lines in the operator's log."""

import logging

from attrs import evolve

from moo.model.context import Scene
from moo.model.stats import Tally
from moo.model.table import Table
from moo.rules import Seat

log = logging.getLogger(__name__)


def count_result(scene: Scene, table: Table, winner: Seat | None) -> None:
    """For a game that was played out. Whoever left it has lost."""
    if len(table.chairs) == 1:
        return
    world = scene.world
    pot = table.wager * len(table.chairs)
    with_computers = table.computers > 0
    for seat, chair in enumerate(table.chairs):
        if chair.is_computer:
            continue
        key = (chair.player, table.game, with_computers)
        tally = world.tally_of.get(key) or Tally(world.new_id(), *key)
        won = seat == winner
        net = tally.net - table.wager + (pot if won else 0)
        world.tallies.put(evolve(tally, games=tally.games + 1, wins=tally.wins + won, net=net))


def log_game(scene: Scene, table: Table, event: str, outcome: str = "") -> None:
    """Only what the whole room hears may go in."""
    names = " ".join(table.names)
    facts = f"{table.game} on board {table.id}, wager {table.wager}, players {names}"
    scene.afterwards(lambda: log.info("%s", f"Game {event}: {facts}. {outcome}".rstrip()))
