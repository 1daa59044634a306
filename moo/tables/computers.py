"""Computer players: seating them, making their moves, and `hint`. Each sees one seat's view."""

from collections.abc import Sequence
from random import Random

from moo.model.context import Context
from moo.model.ledger import HOUSE
from moo.model.reserved_names import COMPUTER_NAMES
from moo.model.table import Occupant, Table
from moo.rules import Advice, Level, Refused, Seat
from moo.tables import computer_stakes
from moo.tables.admission import require_free_seat
from moo.tables.lobby import reseat
from moo.tables.narration import tell_table
from moo.tables.playing import make_move, match_at
from moo.tables.status import what_comes_next, whose_turn
from moo.text.english import counted, listed, with_article


def add_computers(ctx: Context, table: Table, levels: Sequence[Level]) -> None:
    most = ctx.settings.tables.computers
    if table.computers + len(levels) > most:
        raise Refused(f"The house seats at most {counted(most, 'computer')} at a table.")
    require_free_seat(ctx, table)
    if why := computer_stakes.objection(ctx, table):
        raise Refused(f"{why} Type leave, and then setup 0.")
    names = (name for name in COMPUTER_NAMES if name not in table.names)
    chairs = [
        Occupant(HOUSE, name, level=level) for name, level in zip(names, levels, strict=False)
    ]
    ctx.transfer(HOUSE, table.id, table.wager * len(chairs), "Stake for computer players")
    news = f"{listed(occupant.name for occupant in chairs)} join."
    if len(chairs) == 1:
        news = f"{chairs[0].name}, {with_article(levels[0])} computer player, joins."
    _announce(ctx, reseat(ctx, table, (*table.chairs, *chairs)), news)


def remove_computer(ctx: Context, table: Table, occupant: Occupant) -> None:
    ctx.transfer(table.id, HOUSE, table.wager, f"Stake back for {occupant.name}")
    table = reseat(ctx, table, tuple(other for other in table.chairs if other != occupant))
    _announce(ctx, table, f"{occupant.name} leaves the table.")


def _announce(ctx: Context, table: Table, news: str) -> None:
    host = table.host.player
    tell_table(ctx, table, host, f"{news} {what_comes_next(ctx, table, host)}", news)


def move_for(ctx: Context, table: Table, seat: Seat) -> None:
    match, level = match_at(table), table.chairs[seat].level
    assert level is not None
    make_move(ctx, table, seat, match.game.advise(match.view(seat), level, ctx.chance).command)


def hint_for(table: Table, player: int) -> Advice:
    """What the expert would do in this player's seat."""
    if table.wager and any(occupant.player != player for occupant in table.people):
        raise Refused("There are no hints when other people's credits are at stake. Try odds.")
    match, seat = match_at(table), table.seat_of(player)
    if seat not in match.waiting_on:
        raise Refused(f"{whose_turn(table, match, player)} Ask again on yours.")
    # Asking twice gives the same answer, even where the expert mixes its play.
    return match.game.advise(match.view(seat), "expert", Random(f"{table.id} {table.turn}"))
