"""A player who is renamed or deleted, at every table and in every tournament."""

from collections.abc import Callable, Iterable
from itertools import chain, count

from attrs import evolve

from moo.model.context import Context
from moo.model.ledger import HOUSE
from moo.model.records import Player
from moo.model.reserved_names import SOMEONE
from moo.model.table import LastGame, Table
from moo.model.world import World
from moo.tables.opening.lobby import stand_up
from moo.tables.output.gmcp import publish_state
from moo.tables.output.narration import audience
from moo.tables.running.playing import give_up_seat
from moo.tables.stopping.adjourning import drop_players
from moo.tables.tournaments.entries import erase_entrant, withdraw
from moo.tables.tournaments.state import publish_to_all


def rename_at_tables(ctx: Context, player: Player, name: str) -> None:
    def in_order(order: tuple[str, ...]) -> tuple[str, ...]:
        return tuple(name if each == player.name else each for each in order)

    def renamed(table: Table) -> Table:
        if (seat := table.seat_of(player.id)) is not None:
            table = table.with_occupant(seat, evolve(table.chairs[seat], name=name))
        return evolve(table, order=in_order(table.order))

    _change_tables(ctx, player, renamed)
    _forget_final_states(ctx.world, player)
    for last in _last_games_with(ctx.world, player):
        terms = evolve(last.terms, order=in_order(last.terms.order))
        ctx.world.last_games.put(evolve(last, terms=terms))
    for tournament in ctx.world.tournaments.entered_by[player.id]:
        if not tournament.has_ended:
            publish_to_all(ctx, tournament)


def remove_from_tables(ctx: Context, player: Player) -> None:
    """They leave each game as `leave` would have it, and then its seats forget who they were."""
    world = ctx.world
    if tournament := world.tournaments.playing_in(player.id):
        withdraw(ctx, tournament, player)
    table = world.table_of.get(player.id)
    if table and table.phase == "joining":
        stand_up(ctx, table, player)
    elif table:
        news = f"{player.name} leaves the game."
        give_up_seat(ctx, table, table.seat(player.id), "You leave the game.", news)
    for game in world.adjourned_of[player.id]:
        drop_players(ctx, game, [player.id])
    _change_tables(ctx, player, lambda table: _without(table, player))
    erase_entrant(ctx, player)
    world.last_games.remove(player.id)
    _forget_final_states(world, player)
    for last in _last_games_with(world, player):
        terms = evolve(last.terms, order=_with_gap_for(last.terms.order, player))
        world.last_games.put(evolve(last, terms=terms, people=last.people - 1))


def _forget_final_states(world: World, player: Player) -> None:
    """Each has the names with which its game ended."""
    for ended in list(world.final_states):
        if ended.id == player.id or player.name in ended.match.names:
            world.final_states.remove(ended.id)


def _without(table: Table, player: Player) -> Table:
    """Seats are numbered in the engine's state, so theirs stays, under a name of its own."""
    if (seat := table.seat_of(player.id)) is not None:
        names = chain([SOMEONE], (f"{SOMEONE}-{number}" for number in count(2)))
        name = next(name for name in names if name not in table.names)
        nobody = evolve(table.chairs[seat], player=HOUSE, name=name, autoplay=False)
        table = table.with_occupant(seat, nobody)

    def others(players: Iterable[int]) -> tuple[int, ...]:
        return tuple(id for id in players if id != player.id)

    return evolve(
        table,
        hosted_by=None if table.hosted_by == player.id else table.hosted_by,
        offers_to_stop=others(table.offers_to_stop),
        offers_to_adjourn=others(table.offers_to_adjourn),
        order=_with_gap_for(table.order, player),
    )


def _with_gap_for(names: Iterable[str], player: Player) -> tuple[str, ...]:
    """The others keep their seats, and so their partners."""
    return tuple("" if name == player.name else name for name in names)


def _change_tables(ctx: Context, player: Player, change: Callable[[Table], Table]) -> None:
    """Running, ended and adjourned ones. It is too rare to be worth an index."""
    world = ctx.world

    def mentions(table: Table) -> bool:
        return player.name in table.order or table.seat_of(player.id) is not None

    for game in [game for game in world.adjourned if mentions(game.table)]:
        world.adjourned.put(evolve(game, table=change(game.table)))
    for table in [change(table) for table in world.tables if mentions(table)]:
        match = table.match and evolve(table.match, names=table.names, events=())
        changed = world.tables.put(evolve(table, match=match, step=table.step + 1))
        if changed.bolted:
            publish_state(ctx, changed, audience(ctx, changed))


def _last_games_with(world: World, player: Player) -> list[LastGame]:
    return [last for last in world.last_games if player.name in last.terms.order]
