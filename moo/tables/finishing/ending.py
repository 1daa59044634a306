"""The ways a game ends. Each makes one `Result`, has it read, and then clears the table."""

from collections.abc import Mapping

from attrs import evolve

from moo.model.context import Context
from moo.model.ledger import HOUSE
from moo.model.records import Player
from moo.model.table import Occupant, Payouts, QuarantinedGame, Result, Table
from moo.programs.boards import note_failed_game
from moo.rules import Seat
from moo.sandbox.port import Fault
from moo.tables.boards import vacate
from moo.tables.finishing.contenders import are_one_side, is_walkover, own_and_partners
from moo.tables.finishing.shares import divided, places_at, shares_if_stopped
from moo.tables.output.beginner_hints import finish_tutorial
from moo.tables.output.narration import audience, name_list, play_sound
from moo.text.english import capitalised, counted


def finish(ctx: Context, table: Table) -> Table:
    """For a game that was played out. The table seats all who were in before the last step."""
    match, pot, title = table.running, ctx.world.balance(table.id), ctx.title_of(table.game)
    places = places_at(table, match)
    is_decided = match.over or is_walkover(table, match)
    winners = places[0] if is_decided and not table.chairs[places[0][0]].left else ()
    for player in table.seated:
        play_sound(ctx, player, "win" if table.seat_of(player) in winners else "loss")
    if not winners:
        pot_news = " The pot goes to the house." if pot else ""
        news = f"The game of {title} ends, as no person is left in it.{pot_news}"
        return _end(ctx, Result(table, "unclaimed", ((HOUSE, pot),), news, places), {})
    equal = dict.fromkeys(range(len(table.chairs)), 1)
    parts = {seat: own_and_partners(table, match, equal, seat) for seat in winners}
    payouts = _payouts(table, divided(pot, parts))
    if match.winners and all(map(table.is_replaced, match.winners)):
        with ctx.gate.lifted():
            ctx.tell_all(audience(ctx, table), "Whoever has left comes last.", kind="game")
    if len(winners) == 1:
        prize = f"{counted(pot, 'credit')} at {title}" if pot else f"at {title}"
        news = f"{table.names[winners[0]]} wins {prize}."
        personal = {payouts[0][0]: f"You win {prize}!"}
        return _end(ctx, Result(table, "won", payouts, news, places), personal)
    if len(places) == 1:
        news = f"The game of {title} is a draw."
        personal = {player: f"{news}{_your_share(table, share)}" for player, share in payouts}
        return _end(ctx, Result(table, "drawn", payouts, news, places), personal)

    deed = "win" if are_one_side(match, winners) else "share the win"

    def won(player: int | None = None) -> str:
        return f"{capitalised(name_list(table, winners, player))} {deed} at {title}."

    personal = {player: f"{won(player)}{_your_share(table, share)}" for player, share in payouts}
    return _end(ctx, Result(table, "won", payouts, won(), places), personal)


def share_pot(ctx: Context, table: Table, why: str, forfeiting: Seat | None = None) -> None:
    """Stop a running game. `why` completes the sentence `The game of pig stops ...`."""
    news = f"The game of {ctx.title_of(table.game)} stops {why}."
    payouts = _payouts(table, shares_if_stopped(table, table.running, but=forfeiting))
    personal = {player: f"{news}{_your_share(table, share)}" for player, share in payouts}
    if forfeiting is not None:
        table = table.after_leaving(forfeiting)
        no_share = " You get no share." if table.wager else ""
        personal[table.chairs[forfeiting].player] = f"{news}{no_share}"
    _end(ctx, Result(table, "shared", payouts, news), personal)


def refund(ctx: Context, table: Table, why: str) -> Table:
    """Give every wager back. `why` completes the sentence `The game of pig is off ...`."""
    news = f"The game of {ctx.title_of(table.game)} is off {why}."
    wagers = tuple((occupant.player, table.wager) for occupant in table.chairs if table.wager)
    personal = {
        player: f"{news} You get {counted(wager, 'credit')} back." for player, wager in wagers
    }
    return _end(ctx, Result(table, "refunded", wagers, news), personal)


def quarantine(ctx: Context, table: Table) -> Table:
    world = ctx.world
    world.quarantined.put(QuarantinedGame(world.new_id(), table.game, table.saved, ctx.now))
    why = (
        "of a fault in the server" if ctx.has_engine(table.game) else "its rules have been removed"
    )
    return refund(ctx, evolve(table, match=None), f"because {why}")


def stop_for_fault(ctx: Context, table: Table, fault: Fault) -> None:
    """Of a board's program. The cause may hold a hidden card, so it is told only now."""
    refund(ctx, table, "because its program failed")
    note_failed_game(ctx, table, fault)


def recap_was_heard(ctx: Context, player: Player) -> None:
    """For a player who has shown, since their game ended, that their connection is alive."""
    if player.recap and ctx.can_save:
        ctx.world.players.put(evolve(player, recap=""))


def _payouts(table: Table, shares: Mapping[Seat, int]) -> Payouts:
    return tuple((table.chairs[seat].player, share) for seat, share in shares.items())


def _your_share(table: Table, share: int) -> str:
    if not table.wager:
        return ""
    return f" Your share is {counted(share, 'credit')}." if share else " You get no share."


def _end(ctx: Context, result: Result, personal: Mapping[int, str]) -> Table:
    """`personal` has the news in other words for some players. Returns the ended table."""
    for read in ctx.result_readers.before_news:
        read(ctx, result)
    ended = _clear(ctx, result, personal)
    with ctx.gate.lifted():
        for read in ctx.result_readers.after_news:
            read(ctx, result)
    return ended


def _clear(ctx: Context, result: Result, personal: Mapping[int, str]) -> Table:
    world, table = ctx.world, result.table
    ended = evolve(table, phase=result.phase, step=table.step + 1)
    if result.phase == "over":
        chairs = (evolve(one, still_in=i in result.winners) for i, one in enumerate(table.chairs))
        ended = evolve(ended, chairs=tuple(chairs))
    if adjourned := world.adjourned.get(table.id):
        world.adjourned.remove(table.id)
        world.alarms.remove(table.id)
        with ctx.gate.lifted():
            for player in dict.fromkeys((*adjourned.table.seated, *personal)):
                if player != HOUSE:
                    ctx.notify(player, _as_adjourned(personal.get(player, result.news)))
        return ended
    announce_end(ctx, table, result.news, personal)
    with ctx.gate.lifted():
        vacate(ctx, ended)
        for occupant in table.people:
            _keep_recap(ctx, occupant, personal.get(occupant.player, result.news))
            if table.phase == "playing":
                finish_tutorial(ctx, world.players[occupant.player])
    return ended


def _as_adjourned(news: str) -> str:
    rest = news.removeprefix("The game")
    return f"Your adjourned game{rest}" if rest != news else f"Your adjourned game is over. {news}"


def announce_end(ctx: Context, table: Table, news: str, personal: Mapping[int, str]) -> None:
    world = ctx.world
    hearing = audience(ctx, world.tables[table.id])  # With anyone who has just left.
    concerned = hearing if table.phase == "playing" else table.seated
    # For anyone else it is the host's doing, even if a computer's move has ended the game.
    with ctx.gate.on_account_of(table.host.player):
        if not table.tournament:  # Its many games would flood the room.
            ctx.tell_bystanders(world.things[table.id].place, news, but={*hearing, *personal})
        for watcher in world.watchers[table.id]:
            if table.seat_of(watcher.id) is None and watcher.id not in world.online:
                ctx.notify(watcher.id, news)
        with ctx.gate.lifted([*concerned, *personal]):
            for player in dict.fromkeys((*hearing, *personal)):
                ctx.tell(player, personal.get(player, news), "game")


def _keep_recap(ctx: Context, occupant: Occupant, recap: str) -> None:
    """Even someone who seems to be online may be at the end of a dead connection."""
    player = ctx.world.players[occupant.player]
    has_played_since = not occupant.still_in and (player.recap or ctx.world.table_of.get(player.id))
    if not has_played_since:
        ctx.world.players.put(evolve(player, recap=recap))
