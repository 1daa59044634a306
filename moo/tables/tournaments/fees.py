"""A tournament's fee. As with a wager, nobody pays one that they were not told."""

from collections.abc import Iterable
from functools import partial

from moo.model.context import Context
from moo.model.table import Identity
from moo.tables.tournaments.wording import kind
from moo.tournaments.records import Tournament


def pay_fee(ctx: Context, tournament: Tournament, player: int) -> None:
    ctx.transfer(player, tournament.id, tournament.fee, f"Fee for the {kind(ctx, tournament)}")
    note_fee_told(ctx, tournament, [player])


def refund_fee(ctx: Context, tournament: Tournament, player: int) -> None:
    ctx.transfer(tournament.id, player, tournament.fee, f"Refund at the {kind(ctx, tournament)}")


def note_fee_told(ctx: Context, tournament: Tournament, players: Iterable[int]) -> None:
    """Call wherever a line gives the fee."""
    if tournament.fee and tournament.phase == "joining":
        told, listeners = ctx.chat.told_wager, list(players)
        ctx.after_commit(lambda: told.setdefault(_key(tournament), set()).update(listeners))


def knows_fee(ctx: Context, tournament: Tournament, player: int) -> bool:
    return not tournament.fee or player in ctx.chat.told_wager.get(_key(tournament), ())


def forget_fee(ctx: Context, tournament: Tournament) -> None:
    ctx.after_commit(partial(ctx.chat.told_wager.pop, _key(tournament), None))


def _key(tournament: Tournament) -> Identity:
    """No table has it, as boards and tournaments share one series of ids."""
    return tournament.id, 0
