"""What the house will stake on its computer players."""

from attrs import evolve

from moo.model.context import Context
from moo.model.records import Player
from moo.model.table import Result, Table
from moo.text.durations import DAY
from moo.text.english import counted


def objection(ctx: Context, table: Table, *newcomers: Player) -> str:
    """Why the house would not stake a computer against these people; nothing if it would."""
    limits = ctx.settings.tables
    if table.wager > limits.computer_wager:
        return f"Computers play for at most {counted(limits.computer_wager, 'credit')}."
    why = over_daily_limit(ctx, table, *newcomers)
    return why and f"{why} Its computers will play only friendly games until tomorrow."


def over_daily_limit(ctx: Context, table: Table, *newcomers: Player) -> str:
    people = [*(ctx.world.players[player] for player in table.seated), *newcomers]
    for player in people if table.wager else ():
        if _won_today(ctx, player) >= ctx.settings.tables.computer_winnings_per_day:
            return f"{player.name} has won enough from the house for today."
    return ""


def count_winnings(ctx: Context, result: Result) -> None:
    table = result.table
    if not table.computers:
        return
    for account, credits in result.payouts:
        partner = table.partner_of(account)
        rivals = table.computers - bool(partner and partner.level)
        won = min(credits - table.wager, table.wager * rivals)
        if won > 0 and (winner := ctx.world.players.get(account)):
            total = _won_today(ctx, winner) + won
            ctx.world.players.put(evolve(winner, house_winnings=total, house_day=_today(ctx)))


def _today(ctx: Context) -> int:
    return int(ctx.now // DAY)


def _won_today(ctx: Context, player: Player) -> int:
    return player.house_winnings if player.house_day == _today(ctx) else 0
