"""The ways a game ends. Each empties the pot."""

from collections.abc import Mapping
from typing import Literal

from attrs import evolve

from moo.domain.things import leave_idle, send_back, set_watching
from moo.model.context import Context
from moo.model.ledger import HOUSE
from moo.model.table import Occupant, QuarantinedGame, Table
from moo.rules import Seat
from moo.tables.beginner_hints import finish_tutorial
from moo.tables.computer_stakes import count_winnings
from moo.tables.gmcp import publish_state
from moo.tables.narration import audience, play_sound
from moo.tables.results import count_result, log_game
from moo.text.english import counted


def pay_winner(ctx: Context, table: Table, winner: Seat | None) -> None:
    """The table still seats everyone who was in before the last step."""
    pot = ctx.world.balance(table.id)
    title = ctx.title_of(table.game)
    for player in table.seated:
        play_sound(ctx, player, "win" if table.seat_of(player) == winner else "loss")
    count_result(ctx, table, winner)
    if winner is None:
        ctx.transfer(table.id, HOUSE, pot, f"Unclaimed pot at {title}")
        pot_news = " The pot goes to the house." if pot else ""
        _end(ctx, table, "over", f"The game of {title} ends, as no person is left in it.{pot_news}")
        return
    occupant = table.chairs[winner]
    ctx.transfer(table.id, occupant.player, pot, f"Won at {title}")
    count_winnings(ctx, table, occupant.player, pot)
    prize = f"{counted(pot, 'credit')} at {title}" if pot else f"at {title}"
    news = f"{occupant.name} wins {prize}."
    _end(ctx, table, "over", news, {occupant.player: f"You win {prize}!"}, winner)


def share_pot(ctx: Context, table: Table, why: str, forfeiting: int | None = None) -> None:
    """Stop a running game. `why` completes the sentence `The game of pig stops ...`."""
    title = ctx.title_of(table.game)
    news = f"The game of {title} stops {why}."
    sharing = [
        occupant for occupant in table.chairs if occupant.still_in and occupant.player != forfeiting
    ]
    personal = {}
    if pot := ctx.world.balance(table.id):
        each, odd = divmod(pot, len(sharing))
        for place, occupant in enumerate(sharing):
            share = each + (place < odd)
            ctx.transfer(table.id, occupant.player, share, f"Share of the pot at {title}")
            count_winnings(ctx, table, occupant.player, share)
            personal[occupant.player] = f"{news} Your share is {counted(share, 'credit')}."
        if forfeiting is not None:
            personal[forfeiting] = f"{news} You get no share."
    _end(ctx, table, "stopped", news, personal)


def refund(ctx: Context, table: Table, why: str) -> None:
    """Give every wager back. `why` completes the sentence `The game of pig is off ...`."""
    title = ctx.title_of(table.game)
    news = f"The game of {title} is off {why}."
    personal = {}
    for occupant in table.chairs:
        ctx.transfer(table.id, occupant.player, table.wager, f"Refund at {title}")
        if table.wager:
            personal[occupant.player] = f"{news} You get {counted(table.wager, 'credit')} back."
    _end(ctx, table, "stopped", news, personal)


def quarantine(ctx: Context, table: Table) -> None:
    world = ctx.world
    world.quarantined.put(QuarantinedGame(world.new_id(), table.game, table.saved, ctx.now))
    refund(ctx, evolve(table, match=None), "because of a fault in the server")


def _end(
    ctx: Context,
    table: Table,
    phase: Literal["over", "stopped"],
    news: str,
    personal: Mapping[int, str] = {},
    winner: Seat | None = None,
) -> None:
    world = ctx.world
    board = world.things[table.id]
    if table.phase == "playing":
        log_game(ctx, table, phase, news)
    hearing = audience(ctx, table)
    ctx.tell_room(board.place, news, but={*hearing, *personal})
    for player in dict.fromkeys((*hearing, *personal)):
        ctx.tell(player, personal.get(player, news), "game")
    for player in table.seated:
        world.absences.remove(player)
    for watcher in world.watchers[table.id]:
        if table.seat_of(watcher.id) is not None:
            set_watching(ctx, watcher.id, None)
        elif watcher.id not in world.online:
            ctx.notify(watcher.id, news)

    chairs = table.chairs
    if phase == "over":
        chairs = tuple(
            evolve(occupant, still_in=seat == winner) for seat, occupant in enumerate(chairs)
        )
    ended = evolve(table, phase=phase, chairs=chairs, step=table.step + 1, saved="")
    publish_state(ctx, ended, hearing)
    world.tables.put(evolve(ended, match=None))
    world.clocks.remove(table.id)
    for occupant in table.people:
        _keep_recap(ctx, occupant, personal.get(occupant.player, news))
    if table.owner_wants_board:
        send_back(ctx, board)
    else:
        leave_idle(ctx, table.id)
    for occupant in table.people if table.phase == "playing" else ():
        finish_tutorial(ctx, world.players[occupant.player])


def _keep_recap(ctx: Context, occupant: Occupant, recap: str) -> None:
    """Even someone who seems to be online may be at the end of a dead connection."""
    player = ctx.world.players[occupant.player]
    has_played_since = not occupant.still_in and (player.recap or ctx.world.table_of.get(player.id))
    if not has_played_since:
        ctx.world.players.put(evolve(player, recap=recap))
