"""What is kept of a game: the players' tallies, and lines in the operator's log."""

import logging

from attrs import evolve

from moo.model.context import Context
from moo.model.stats import GameStats
from moo.model.table import Table
from moo.rules import Seat

log = logging.getLogger(__name__)


def count_result(ctx: Context, table: Table, winner: Seat | None) -> None:
    """For a game that was played out. Whoever left it has lost."""
    if len(table.chairs) == 1:
        return
    world = ctx.world
    pot = table.wager * len(table.chairs)
    with_computers = table.computers > 0
    for seat, occupant in enumerate(table.chairs):
        if occupant.is_computer:
            continue
        key = (occupant.player, table.game, with_computers)
        stats = world.stats_of.get(key) or GameStats(world.new_id(), *key)
        won = seat == winner
        net = stats.net - table.wager + (pot if won else 0)
        world.stats.put(evolve(stats, games=stats.games + 1, wins=stats.wins + won, net=net))


def log_game(ctx: Context, table: Table, event: str, outcome: str = "") -> None:
    """Only what the whole room hears may go in."""
    names = " ".join(table.names)
    facts = f"{table.game} on board {table.id}, wager {table.wager}, players {names}"
    ctx.after_commit(lambda: log.info("%s", f"Game {event}: {facts}. {outcome}".rstrip()))
