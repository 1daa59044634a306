"""Computer players, autoplay and `hint`. Each decides from one seat's view."""

from collections.abc import Sequence
from random import Random

from attrs import evolve

from moo.model.context import Context
from moo.model.ledger import HOUSE
from moo.model.rates import DEALINGS, PAYMENTS
from moo.model.records import Player, Thing
from moo.model.reserved_names import COMPUTER_NAMES
from moo.model.table import Occupant, Table, Terms
from moo.rules import Advice, Level, Refused, Seat
from moo.tables.opening import computer_stakes
from moo.tables.opening.admission import require_free_seat, seats_left
from moo.tables.opening.lobby import begin, new_table, reseat
from moo.tables.opening.seating_order import free_computer_names
from moo.tables.output.narration import give_turn
from moo.tables.output.news import tell_table
from moo.tables.output.pairs import tell_guests_the_pairs
from moo.tables.output.status import players_needed, what_comes_next, whose_turn
from moo.tables.running import clocks
from moo.tables.running.playing import make_move
from moo.text.english import counted, listed, with_article


def takes_a_computer(ctx: Context, table: Table) -> bool:
    has_room = table.computers < ctx.settings.tables.computers and seats_left(ctx, table)
    return has_room and not computer_stakes.objection(ctx, table)


def add_computers(ctx: Context, table: Table, levels: Sequence[Level]) -> None:
    ctx.gate.require(DEALINGS)
    if table.wager:
        ctx.gate.require(PAYMENTS)  # The stake is the house's, but the ledger grows all the same.
    table, news = _seat_computers(ctx, table, levels, "Type leave, and then setup 0.")
    _announce(ctx, table, news)


def begin_against(
    ctx: Context, board: Thing, host: Player, terms: Terms, level: Level, count: int
) -> None:
    """A table that is never open to anyone else."""
    table = new_table(ctx, board, host, terms)
    if count < (needed := players_needed(ctx, table)):
        raise Refused(f"That is too few. Try play {table.game} vs {counted(needed, 'computer')}.")
    advice = f"Try play {table.game} vs computer, with no wager."
    table, news = _seat_computers(ctx, table, several(level, count), advice)
    ctx.tell(host.id, news)
    begin(ctx, table)


def several(level: Level, count: int) -> list[Level]:
    """However many were asked for, one more than there can be is enough to be refused."""
    return [level] * min(count, len(COMPUTER_NAMES) + 1)


def _seat_computers(
    ctx: Context, table: Table, levels: Sequence[Level], advice: str
) -> tuple[Table, str]:
    """The new table, and the news of it."""
    most, seats = ctx.settings.tables.computers, ctx.engine(table.game).most_seats
    if table.computers + len(levels) > most:
        raise Refused(f"The house seats at most {counted(most, 'computer')} at a table.")
    require_free_seat(ctx, table)
    if seats is not None and len(levels) > (free := seats - len(table.chairs)):
        raise Refused(f"There is room for only {counted(free, 'more player')}.")
    if why := computer_stakes.objection(ctx, table):
        raise Refused(f"{why} {advice}")
    names = free_computer_names(ctx, table)
    chairs = [
        Occupant(HOUSE, name, level=level) for name, level in zip(names, levels, strict=False)
    ]
    ctx.transfer(HOUSE, table.id, table.wager * len(chairs), "Stake for computer players")
    news = f"{listed(occupant.name for occupant in chairs)} join."
    if len(chairs) == 1:
        news = f"{chairs[0].name}, {with_article(levels[0])} computer player, joins."
    return reseat(ctx, table, (*table.chairs, *chairs)), news


def remove_computer(ctx: Context, table: Table, occupant: Occupant) -> None:
    ctx.gate.require(DEALINGS)
    ctx.transfer(table.id, HOUSE, table.wager, f"Stake back for {occupant.name}")
    table = reseat(ctx, table, tuple(other for other in table.chairs if other != occupant))
    _announce(ctx, table, f"{occupant.name} leaves the table.")


def _announce(ctx: Context, table: Table, news: str) -> None:
    host = table.host.player
    tell_table(ctx, table, host, f"{news} {what_comes_next(ctx, table, host)}", news)
    tell_guests_the_pairs(ctx, table)


def move_for(ctx: Context, table: Table, seat: Seat) -> None:
    match, level = table.running, table.chairs[seat].level or "normal"
    make_move(ctx, table, seat, match.game.advise(match.view(seat), level, ctx.chance).command)


def set_autoplay(ctx: Context, table: Table, seat: Seat, on: bool) -> None:
    occupant = evolve(table.chairs[seat], autoplay=on)
    table = ctx.world.tables.put(table.with_occupant(seat, occupant))
    if on:
        theirs = "Autoplay is on, and a computer plays your seat. Type autoplay off to take over."
        others = f"A computer is playing for {occupant.name}."
    else:
        theirs, others = "Autoplay is off.", f"{occupant.name} takes over from the computer."
    tell_table(ctx, table, occupant.player, theirs, others)
    if not on and seat in table.running.waiting_on:
        give_turn(ctx, table, table.running, seat, recap=True)
    clocks.check_attendance(ctx, table)


def allows_hints(table: Table, player: int) -> bool:
    partner = table.partner_of(player)
    has_rivals = any(each.player != player and each != partner for each in table.people)
    return not table.prize and not (has_rivals and table.wager)


def hint_for(table: Table, player: int) -> Advice:
    """What the expert would do in this player's seat."""
    if not allows_hints(table, player):
        raise Refused("There are no hints when other people's credits are at stake. Try odds.")
    match, seat = table.running, table.viewpoint(player)
    if seat not in match.waiting_on:
        raise Refused(f"{whose_turn(table, match, player)} Ask again on yours.")
    # Asking twice gives the same answer, even where the expert mixes its play.
    return match.game.advise(match.view(seat), "expert", Random(f"{table.id} {table.turn}"))
