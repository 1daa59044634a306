"""What reads a game's `Result`: the pay-out, the statistics, the final state and the log."""

import logging

from attrs import evolve

from moo.model.context import Context
from moo.model.engines import is_programmed
from moo.model.stats import GameStats
from moo.model.table import FinalState, Result, Table
from moo.tables.output.narration import audience

log = logging.getLogger(__name__)

_MEMOS = {
    "won": "Won",
    "drawn": "Share of the pot",
    "unclaimed": "Unclaimed pot",
    "shared": "Share of the pot",
    "refunded": "Refund",
}


def pay_out(ctx: Context, result: Result) -> None:
    memo = f"{_MEMOS[result.kind]} at {ctx.title_of(result.table.game)}"
    for account, credits in result.payouts:
        ctx.transfer(result.table.id, account, credits, memo)
    assert not ctx.world.balance(result.table.id), "a result must empty the pot"


def record_stats(ctx: Context, result: Result) -> None:
    """A stopped game counts only against those who had left it, or who forced the stop."""
    world, table = ctx.world, result.table
    if result.kind == "refunded" or len(table.chairs) == 1 or is_programmed(table.game):
        return
    if not (table.wager or any(occupant.moved for occupant in table.chairs)):
        return  # Nothing was played, and nothing staked.
    paid, with_computers = dict(result.payouts), table.computers > 0
    for seat, occupant in enumerate(table.chairs):
        if occupant.is_computer or not (result.places or occupant.left):
            continue
        key = (occupant.player, table.game, with_computers)
        stats = world.stats_of.get(key) or GameStats(world.new_id(), *key)
        wins = stats.wins + (result.kind == "won" and seat in result.winners)
        net = stats.net - table.wager + paid.get(occupant.player, 0)
        world.stats.put(evolve(stats, games=stats.games + 1, wins=wins, net=net))


def keep_final_state(ctx: Context, result: Result) -> None:
    """For those who are there. An adjourned game ends with nobody at it."""
    table = result.table
    if table.match is None or table.id in ctx.world.adjourned:
        return
    seats = table.viewpoints()
    for player in audience(ctx, table):
        if table.match.game.query_words and player in ctx.world.online:
            ctx.world.final_states.put(FinalState(player, table.match, seats.get(player)))
        else:
            ctx.world.final_states.remove(player)


def log_result(ctx: Context, result: Result) -> None:
    if result.table.phase == "playing":
        log_game(ctx, result.table, result.phase, result.news)


def log_game(ctx: Context, table: Table, event: str, news: str = "") -> None:
    """Only what the whole room hears may go in."""
    names = " ".join(table.names)
    facts = f"{table.game} on board {table.id}, wager {table.wager}, players {names}"
    ctx.after_commit(lambda: log.info("%s", f"Game {event}: {facts}. {news}".rstrip()))
