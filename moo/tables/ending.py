"""The ways a game ends. Each makes one `Result`, has it read, and then clears the table."""

from collections.abc import Mapping

from attrs import evolve

from moo.domain.things import leave_idle, send_back, set_watching
from moo.model.context import Context
from moo.model.ledger import HOUSE
from moo.model.records import Player
from moo.model.table import Occupant, QuarantinedGame, Result, Table
from moo.rules import Seat
from moo.tables.beginner_hints import finish_tutorial
from moo.tables.gmcp import publish_state
from moo.tables.narration import audience, play_sound
from moo.text.english import counted


def finish(ctx: Context, table: Table, winner: Seat | None) -> None:
    """For a game that was played out. The table seats all who were in before the last step."""
    pot, title = ctx.world.balance(table.id), ctx.title_of(table.game)
    for player in table.seated:
        play_sound(ctx, player, "win" if table.seat_of(player) == winner else "loss")
    if winner is None:
        pot_news = " The pot goes to the house." if pot else ""
        news = f"The game of {title} ends, as no person is left in it.{pot_news}"
        _end(ctx, Result(table, "unclaimed", ((HOUSE, pot),), news), {})
        return
    player, name = table.chairs[winner].player, table.names[winner]
    prize = f"{counted(pot, 'credit')} at {title}" if pot else f"at {title}"
    result = Result(table, "won", ((player, pot),), f"{name} wins {prize}.", winner)
    _end(ctx, result, {player: f"You win {prize}!"})


def share_pot(ctx: Context, table: Table, why: str, forfeiting: int | None = None) -> None:
    """Stop a running game. `why` completes the sentence `The game of pig stops ...`."""
    news = f"The game of {ctx.title_of(table.game)} stops {why}."
    pot = ctx.world.balance(table.id)
    sharing = [each.player for each in table.chairs if each.still_in and each.player != forfeiting]
    shares = tuple(
        (player, pot // len(sharing) + (place < pot % len(sharing)))
        for place, player in enumerate(sharing if pot else ())
    )
    personal = {
        player: f"{news} Your share is {counted(share, 'credit')}." for player, share in shares
    }
    if pot and forfeiting is not None:
        personal[forfeiting] = f"{news} You get no share."
    _end(ctx, Result(table, "shared", shares, news), personal)


def refund(ctx: Context, table: Table, why: str) -> None:
    """Give every wager back. `why` completes the sentence `The game of pig is off ...`."""
    news = f"The game of {ctx.title_of(table.game)} is off {why}."
    wagers = tuple((occupant.player, table.wager) for occupant in table.chairs if table.wager)
    personal = {
        player: f"{news} You get {counted(wager, 'credit')} back." for player, wager in wagers
    }
    _end(ctx, Result(table, "refunded", wagers, news), personal)


def quarantine(ctx: Context, table: Table) -> None:
    world = ctx.world
    world.quarantined.put(QuarantinedGame(world.new_id(), table.game, table.saved, ctx.now))
    refund(ctx, evolve(table, match=None), "because of a fault in the server")


def _end(ctx: Context, result: Result, personal: Mapping[int, str]) -> None:
    """`personal` has the news in other words, for those players who hear it so."""
    for read in ctx.result_readers:
        read(ctx, result)
    hearing = audience(ctx, result.table)
    _announce(ctx, result, hearing, personal)
    _clear(ctx, result, hearing)
    for occupant in result.table.people:
        _keep_recap(ctx, occupant, personal.get(occupant.player, result.news))


def _announce(
    ctx: Context, result: Result, hearing: list[int], personal: Mapping[int, str]
) -> None:
    world, table, news = ctx.world, result.table, result.news
    ctx.tell_room(world.things[table.id].place, news, but={*hearing, *personal})
    for player in dict.fromkeys((*hearing, *personal)):
        ctx.tell(player, personal.get(player, news), "game")
    for watcher in world.watchers[table.id]:
        if table.seat_of(watcher.id) is None and watcher.id not in world.online:
            ctx.notify(watcher.id, news)


def _clear(ctx: Context, result: Result, hearing: list[int]) -> None:
    world, table = ctx.world, result.table
    for player in table.seated:
        world.absences.remove(player)
    for watcher in world.watchers[table.id]:
        if table.seat_of(watcher.id) is not None:
            set_watching(ctx, watcher.id, None)
    chairs = table.chairs
    if result.phase == "over":
        chairs = tuple(evolve(each, still_in=i == result.winner) for i, each in enumerate(chairs))
    ended = evolve(table, phase=result.phase, chairs=chairs, step=table.step + 1, saved="")
    publish_state(ctx, ended, hearing)
    world.tables.put(evolve(ended, match=None))
    world.clocks.remove(table.id)
    if table.owner_wants_board:
        send_back(ctx, world.things[table.id])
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


def recap_was_heard(ctx: Context, player: Player) -> None:
    """For a player who has shown, since their game ended, that their connection is alive."""
    if player.recap and ctx.can_save:
        ctx.world.players.put(evolve(player, recap=""))
