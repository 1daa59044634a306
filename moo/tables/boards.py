"""A game is not its board: the house lends boards, and a game can leave one for another."""

from attrs import evolve

from moo.domain.things import leave_idle, send_back, set_watching
from moo.model.context import Context
from moo.model.records import Thing
from moo.model.table import Table
from moo.tables.opening.wagers import forget_wager
from moo.tables.output.gmcp import publish_state
from moo.tables.output.narration import audience


def lend_board(ctx: Context, game: str, room: int) -> Thing:
    """It belongs to nobody, and lasts as long as the table on it."""
    name, about = f"house {ctx.title_of(game)} board", "The house has lent it for one game."
    return ctx.world.things.put(Thing(ctx.world.new_id(), name, about, room, game=game))


def moved(ctx: Context, table: Table, to: int) -> Table:
    """The same game under another id, whose account gets the pot."""
    memo = f"Pot moved at {ctx.title_of(table.game)}"
    ctx.transfer(table.id, to, ctx.world.balance(table.id), memo)
    return evolve(table, id=to, origin=table.identity[0], owner_wants_board=False)


def vacate(ctx: Context, ended: Table, *, adjourned: bool = False) -> None:
    """Free the players and the board. `ended` is the table as clients will last see it."""
    world = ctx.world
    hearing = audience(ctx, world.tables[ended.id])
    publish_state(ctx, ended, hearing, adjourned=adjourned)
    board = world.things[ended.id]
    for player in hearing:
        world.absences.remove(player)
        if board.owner is None or ended.seat_of(player) is not None:
            set_watching(ctx, player, None)
    free_board(ctx, ended)


def free_board(ctx: Context, ended: Table) -> None:
    world, board = ctx.world, ctx.world.things[ended.id]
    world.clocks.remove(board.id)
    forget_wager(ctx, ended)
    if board.owner is None:
        for repository in (world.tables, world.things, world.alarms):
            repository.remove(board.id)
        return
    world.tables.put(evolve(ended, saved="", match=None))
    if ended.owner_wants_board:
        send_back(ctx, board)
    else:
        leave_idle(ctx, board.id)
