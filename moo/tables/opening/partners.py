"""Choosing partners. The host decides, so nobody can undo another's choice again and again."""

from moo.model.context import Context
from moo.model.rates import DEALINGS
from moo.model.records import Player
from moo.model.table import Occupant, Table
from moo.rules import Refused
from moo.tables.opening.lobby import reseat
from moo.tables.opening.seating_order import pairs_at, with_partners
from moo.tables.output.narration import audience
from moo.tables.output.pairs import who_plays_whom


def choose_partners(
    ctx: Context, table: Table, player: Player, one: Occupant, other: Occupant
) -> None:
    is_so = any({one, other} == set(pair) for pair in pairs_at(table))
    if table.host.player == player.id:
        _arrange(ctx, with_partners(table, one, other), is_news=not is_so)
    elif is_so:
        ctx.tell(player.id, who_plays_whom(ctx, table, player.id))
    else:
        _ask_host(ctx, table, player, f"{one.name} and {other.name}")


def _arrange(ctx: Context, table: Table, *, is_news: bool) -> None:
    ctx.gate.require(DEALINGS)
    table, host = reseat(ctx, table, table.chairs), table.host
    ctx.tell(host.player, who_plays_whom(ctx, table, host.player))
    if not is_news:
        return
    # A guest who dislikes the new pairs must have the chance to leave.
    with ctx.gate.needed(table.seated):
        for other in audience(ctx, table):
            if other != host.player:
                pairs = who_plays_whom(ctx, table, other)
                ctx.tell(other, f"{host.name} arranges the seats. {pairs}")


def _ask_host(ctx: Context, table: Table, guest: Player, pair: str) -> None:
    host = table.host
    if host.player not in ctx.world.online:
        raise Refused(f"{host.name} is not connected, and only the host sets the pairs. Wait.")
    ctx.gate.require(DEALINGS)
    ask = f"{guest.name} asks for {pair} to be partners. Type partner {pair} to agree."
    if ctx.tell_all([host.player], ask):
        ctx.tell(guest.id, f"You ask {host.name}, who sets the pairs, to put {pair} together.")
    else:
        ctx.tell(guest.id, f"Only {host.name} can set the pairs.")
