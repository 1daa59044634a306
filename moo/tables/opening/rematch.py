"""Each player's last game, and opening it again."""

from attrs import evolve

from moo.domain.objects.locks import admits
from moo.model.context import Context
from moo.model.records import Player, Thing
from moo.model.table import AdjournedGame, LastGame, Table
from moo.rules import Refused
from moo.tables.opening.admission import why_closed
from moo.tables.opening.lobby import open_table
from moo.tables.output.news import announce_table
from moo.tables.running.computers import add_computers


def adjourned_as(ctx: Context, last: LastGame) -> AdjournedGame | None:
    """A game that is only adjourned has no rematch yet."""
    games = ctx.world.adjourned_of[last.id]
    return next((game for game in games if game.table.identity == last.identity), None)


def reopened(ctx: Context, last: LastGame) -> Table | None:
    """The table at which someone else is already waiting for this rematch."""
    world = ctx.world
    for table in world.rematches[last.identity]:
        room = world.rooms[world.things[table.id].place]
        if not why_closed(ctx, table, last.id) and admits(world, room, world.players[last.id]):
            return table
    return None


def open_rematch(ctx: Context, last: LastGame, board: Thing, host: Player) -> None:
    if ctx.world.tournaments.under_way_for(host.id):
        raise Refused("You are still in a tournament, which seats you itself. Type tournament.")
    own = ctx.world.last_games.get(host.id)
    # The others' `rematch` must not lead them to a stranger's table.
    was_there = own is not None and own.identity == last.identity
    terms = evolve(last.terms, rematch_of=last.identity if was_there else None)
    if terms.club not in (None, host.club):
        raise Refused(f"That game was for a club that you are not in. Type play {last.game}.")
    table = open_table(ctx, board, host, terms, alone=not last.levels)
    if last.levels:
        try:
            add_computers(ctx, table, last.levels)
        except Refused as refusal:
            ctx.tell(host.id, str(refusal))  # The table stays open, for people.
    if not last.levels or last.people > 1:
        announce_table(ctx, table, host)
