"""A tournament's games: seating one, cutting one short, and reading its result."""

import logging
from collections.abc import Iterable, Mapping
from itertools import count, groupby, islice

from attrs import evolve

from moo.domain.rooms import publish_room
from moo.model.context import Context
from moo.model.ledger import HOUSE
from moo.model.records import Room
from moo.model.reserved_names import COMPUTER_NAMES
from moo.model.table import Occupant, Result, Table
from moo.rules import Outcome, Seat
from moo.tables.boards import lend_board
from moo.tables.finishing.contenders import contenders
from moo.tables.finishing.ending import finish
from moo.tables.finishing.shares import places_at
from moo.tables.opening.lobby import begin, sit_down
from moo.tables.output.gmcp import publish_parting
from moo.tables.output.narration import audience
from moo.tables.output.recording import record_news
from moo.tables.tournaments.ending import cancel
from moo.tables.tournaments.state import keep, wake
from moo.tables.tournaments.wording import empty_table, kind
from moo.text.english import counted, sentence
from moo.tournaments.records import COMPUTER, Pairing, Placing, Tournament
from moo.tournaments.results import MOST_REPLAYS, is_drawn, with_pairing, with_replay, with_result
from moo.tournaments.standings import leaders

log = logging.getLogger(__name__)

LONGEST_WAIT_SECONDS = 120


def wait_for_absent(tournament: Tournament) -> float:
    return min(tournament.turn_seconds, LONGEST_WAIT_SECONDS)


def seat_game(ctx: Context, tournament: Tournament, pairing: Pairing) -> None:
    """Its players are all connected and free."""
    world = ctx.world
    room = world.rooms.get(tournament.room) or world.tavern
    board = lend_board(ctx, tournament.game, room.id)
    world.tournaments.put(with_pairing(tournament, pairing, evolve(pairing, board=board.id)))
    people = [_bring(ctx, player, room) for player in pairing.players]
    wanted = len(people) + ctx.settings.tables.computers
    seats = min(pairing.seats, max(wanted, ctx.games[tournament.game].fewest_seats))
    names = (f"{name}-{lap}" if lap > 1 else name for lap in count(1) for name in COMPUTER_NAMES)
    free = (name for name in names if all(name != each.name for each in people))
    computers = [
        Occupant(HOUSE, name, level="normal") for name in islice(free, seats - len(people))
    ]
    table = evolve(empty_table(tournament, board.id), chairs=(*people, *computers), step=1)
    begin(ctx, world.tables.put(table))


def _bring(ctx: Context, id: int, room: Room) -> Occupant:
    """Nobody else is told, or a big tournament would flood the room."""
    world, player = ctx.world, ctx.world.players[id]
    if player.watching is not None:
        publish_parting(ctx, player.watching, id)
    sit_down(ctx, id)
    if player.room != room.id:
        world.players.put(evolve(world.players[id], room=room.id))
        world.online.put(evolve(world.online[id], room=room.id))
        publish_room(ctx, room.id, id)
        ctx.tell(id, sentence(f"You go to {room.name}"))
    return Occupant(id, player.name)


def abandon_game(ctx: Context, table: Table) -> None:
    """Everyone who is still in it has dropped off."""
    for player in table.seated:
        table = table.after_leaving(table.seat(player))
    finish(ctx, table)


def decide_game(ctx: Context, table: Table) -> None:
    """The round's time is up, so those still in are placed by their chances."""
    match, chances = table.running, _chances(table)
    ranked = sorted(chances, key=chances.__getitem__, reverse=True)
    ahead = [tuple(level) for _, level in groupby(ranked, chances.__getitem__)]
    out = [group for group in places_at(table, match) if group[0] not in chances]
    news = "The round's time is up."
    ctx.tell_all(audience(ctx, table), news, kind="game")
    record_news(ctx, table, news)
    if len(table.chairs) == 1:  # A game for one has not been beaten.
        abandon_game(ctx, table)
        return
    decided = evolve(match, outcome=Outcome((*ahead, *out)), winners=ahead[0], waiting_on=())
    finish(ctx, evolve(table, match=decided))


def is_losing(ctx: Context, tournament: Tournament, player: int) -> bool:
    """Out, perhaps behind on points, or with less than half the best chance at their table."""
    if player not in leaders(tournament):
        return True
    pairing = tournament.pairing_of(player)
    if pairing is None:
        return bool(tournament.series)  # The others' points for this round are still to come.
    if pairing.board is None:
        return False
    table = ctx.world.tables[pairing.board]
    chances = _chances(table)
    return 2 * chances.get(table.seat(player), 0) < max(chances.values())


def _chances(table: Table) -> Mapping[Seat, float]:
    match = table.running
    try:
        shares = match.game.shares(match.state.public)
        return {seat: float(shares[seat]) for seat in contenders(table, match)}
    except Exception:
        log.exception("%s gave no usable shares, so they are equal.", table.game)
        return dict.fromkeys(contenders(table, match), 1)


def read_result(ctx: Context, result: Result) -> None:
    """The rest is left to the tournament's alarm, as a game can end in the midst of anything."""
    table = result.table
    tournament = ctx.world.tournaments.get(table.tournament) if table.tournament else None
    if tournament is None:
        return
    pairing = next(each for each in tournament.pairings if each.board == table.id)
    wake(ctx, tournament, ctx.uptime)
    if tournament.has_ended:
        ctx.world.tournaments.put(with_pairing(tournament, pairing, None))
        return
    still_in = [id for id in pairing.players if tournament.entrant(id).still_in]
    placing = _placing(result, still_in)
    clock = ctx.world.tournaments.clocks[tournament.id]
    may_replay = pairing.replays < MOST_REPLAYS and ctx.uptime < clock.ends_at
    if result.kind == "refunded" and not may_replay:
        after = with_pairing(tournament, pairing, None)
        cancel(ctx, after, "because of a fault in the server")
        return
    if result.kind == "refunded":
        again = [each.player for each in table.people if each.player in still_in and not each.left]
    else:
        is_replayed = may_replay and not tournament.series and is_drawn(placing)
        again = [id for id in placing[-1] if id != COMPUTER] if is_replayed else []
    if again:
        after = with_replay(tournament, pairing, again)
        forfeits_at = max(clock.forfeits_at, ctx.uptime + wait_for_absent(tournament))
        ctx.world.tournaments.clocks.put(evolve(clock, forfeits_at=forfeits_at))
        ctx.tell_all(again, "It is played again.")
    else:
        gone = [each.player for each in table.people if each.left]
        after = with_result(
            tournament, pairing, placing, absent=[id for id in gone if id not in ctx.world.online]
        )
    keep(ctx, after, *still_in)
    tell_progress(ctx, tournament, after, [id for id in still_in if id not in again])


def _placing(result: Result, still_in: list[int]) -> Placing:
    chairs, match = result.table.chairs, result.table.match
    if len(chairs) == 1 and not (match and match.winners):
        return ()  # At a game for one, there is only the game itself to beat.
    groups = ([chairs[seat] for seat in group] for group in result.places)
    stayed = (
        tuple(
            COMPUTER if each.level else each.player
            for each in group
            if each.level or (each.player in still_in and not each.left)
        )
        for group in groups
    )
    return tuple(filter(None, stayed))


def tell_progress(
    ctx: Context, before: Tournament, after: Tournament, players: Iterable[int]
) -> None:
    """What a game that has just been decided means for each of them."""
    games = counted(len(after.pairings), "more game")
    waiting = f" Waiting for {games}." if after.pairings else ""
    for player in players:
        entrant = after.entrant(player)
        if not entrant.still_in:
            ctx.notify(player, f"You are out of the {kind(ctx, after)}.")
        elif after.series:
            won = entrant.points - before.entrant(player).points
            ctx.tell(
                player, f"You score {counted(won, 'point')}, making {entrant.points}.{waiting}"
            )
        elif after.pairings or (len(after.still_in) > 1 and not after.is_last_round):
            ctx.tell(player, f"You go through.{waiting}")
