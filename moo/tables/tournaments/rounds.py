"""A tournament runs itself: its alarm draws each round, seats it, and waits for nobody for long."""

import logging
from collections.abc import Callable
from functools import partial

from attrs import evolve

from moo.model.alarms import Alarm
from moo.model.context import Context
from moo.model.tournament import RoundClock
from moo.rules import Refused
from moo.tables.finishing.ending import refund
from moo.tables.output.narration import audience, play_sound
from moo.tables.running.clocks import SOONEST_SECONDS
from moo.tables.tournaments import games
from moo.tables.tournaments.ending import cancel, pay_winners
from moo.tables.tournaments.fees import forget_fee
from moo.tables.tournaments.state import keep, publish_to_all, wake
from moo.tables.tournaments.wording import (
    call_line,
    kind,
    missing,
    names,
    round_name,
    standings_line,
    title,
    waiting_line,
)
from moo.text.durations import DAY, HOUR, MINUTE
from moo.text.english import counted, duration
from moo.tournaments.pairing import with_next_round
from moo.tournaments.records import Pairing, Tournament
from moo.tournaments.results import with_no_shows
from moo.tournaments.standings import is_decided

log = logging.getLogger(__name__)

OPEN_SECONDS = 2 * DAY
READY_SECONDS = MINUTE
ROUND_SECONDS = HOUR
WARNING_SECONDS = 5 * MINUTE
RECONNECT_SECONDS = 3 * MINUTE  # After a restart, and at a table that everyone has dropped off.
DESERTED_SECONDS = HOUR
CHECK_SECONDS = 1  # How often a round looks for those whom it is waiting for.
SEATS_AT_ONCE = 16  # Seated, or cleared, in one batch, so that a big round stalls nobody.
MOST_TOLD_POINTS = 16  # In a bigger series, each hears only their own between rounds.


def start(ctx: Context, tournament: Tournament) -> None:
    if len(tournament.entrants) < 2:
        host = ctx.world.players[tournament.host].name
        raise Refused(f"It needs at least 2 players. Others enter with tournament join {host}.")
    forget_fee(ctx, tournament)
    drawn = sorted(tournament.entrants, key=lambda _: ctx.chance.random())
    prize = f", for {counted(tournament.pot, 'credit')}" if tournament.pot else ""
    news = f"{title(ctx, tournament)} starts, with {len(drawn)} players{prize}."
    ctx.tell_bystanders(tournament.room, news, but=set(tournament.players))
    with ctx.gate.lifted():
        ctx.tell_all(tournament.players, news)
        _draw(ctx, evolve(tournament, phase="playing", since=ctx.now, entrants=tuple(drawn)))


def _draw(ctx: Context, tournament: Tournament) -> None:
    game = ctx.games[tournament.game]
    tournament = keep(ctx, with_next_round(tournament, game.fewest_seats, game.most_seats))
    _set_clock(ctx, tournament, games.wait_for_absent(tournament))
    for pairing in tournament.pairings:
        for player in pairing.players:
            if (
                tournament.series
                and tournament.round > 1
                and len(tournament.entrants) <= MOST_TOLD_POINTS
            ):
                ctx.tell(player, standings_line(ctx, tournament, player))
            play_sound(ctx, player, "turn")
            waiting = waiting_line(ctx, tournament, pairing, player)
            ctx.tell(player, f"{call_line(ctx, tournament, pairing, player)} {waiting}")
    byes = set(tournament.still_in).difference(tournament.awaited)
    ctx.tell_all(byes, f"{round_name(tournament)}: you have a bye.")


def _set_clock(ctx: Context, tournament: Tournament, wait: float) -> None:
    begins_at = ctx.uptime + READY_SECONDS
    clock = RoundClock(tournament.id, begins_at, begins_at + wait, begins_at + ROUND_SECONDS)
    ctx.world.tournaments.clocks.put(clock)
    set_alarm(ctx, tournament)


def restore_tournament(ctx: Context, tournament: Tournament) -> None:
    if not tournament.has_ended and tournament.game not in ctx.games:
        cancel(ctx, tournament, "because its game's rules have been removed")
    elif tournament.phase == "playing":
        _set_clock(ctx, tournament, RECONNECT_SECONDS)
    else:
        set_alarm(ctx, tournament)


def say_ready(ctx: Context, tournament: Tournament, player: int) -> None:
    """For a player whose game has yet to begin."""
    clocks, pairing = ctx.world.tournaments.clocks, tournament.pairing_of(player)
    assert pairing is not None
    clocks.put(evolve(clocks[tournament.id], ready=clocks[tournament.id].ready | {player}))
    if begin_if_ready(ctx, tournament):
        ctx.tell(player, "You are ready.")
    else:
        ctx.tell(player, f"You are ready. {waiting_line(ctx, tournament, pairing, player)}")


def begin_if_ready(ctx: Context, tournament: Tournament) -> bool:
    clocks = ctx.world.tournaments.clocks
    clock = clocks[tournament.id]
    if clock.has_begun or not clock.ready.issuperset(tournament.awaited):
        return False
    clocks.put(evolve(clock, begins_at=ctx.uptime))
    wake(ctx, tournament, ctx.uptime)
    return True


def set_alarm(ctx: Context, tournament: Tournament) -> None:
    world = ctx.world
    if tournament.phase == "joining":
        at = ctx.uptime + max(tournament.since + OPEN_SECONDS - ctx.now, 1)
    elif tournament.phase == "playing":
        at = ctx.uptime + CHECK_SECONDS
    elif tournament.pairings:
        at = ctx.uptime + SOONEST_SECONDS
    else:
        world.alarms.remove(tournament.id)
        return
    due = world.tournaments.states_due.get(tournament.id)
    world.alarms.put(Alarm(tournament.id, min(at, due.at) if due else at))


def on_tournament_alarm(ctx: Context, tournament: Tournament) -> None:
    tournaments, mark = ctx.world.tournaments, ctx.mark()
    try:
        has_more = _step(ctx, tournament)
    except Exception:
        if tournament.has_ended:
            raise
        log.exception("Tournament %d of %s cannot go on.", tournament.id, tournament.game)
        ctx.undo(mark)
        cancel(ctx, tournament, "because of a fault in the server")
        has_more = False
    tournament = tournaments[tournament.id]
    due = tournaments.states_due.get(tournament.id)
    if due and (due.at <= ctx.uptime or tournament.has_ended):
        publish_to_all(ctx, tournament)
    set_alarm(ctx, tournament)
    if has_more:
        wake(ctx, tournament, ctx.uptime + SOONEST_SECONDS)


def _step(ctx: Context, tournament: Tournament) -> bool:
    """Returns whether anything was done that may leave more to do."""
    if tournament.phase == "joining":
        if ctx.now >= tournament.since + OPEN_SECONDS:
            cancel(ctx, tournament, "because it never started")
        return False
    if tournament.phase == "playing" and tournament.pairings and not _keep_time(ctx, tournament):
        return False
    seats = 0
    for pairing in tournament.pairings:
        latest = ctx.world.tournaments[tournament.id]
        if seats >= SEATS_AT_ONCE or latest.phase != tournament.phase:
            return True
        if action := _action_due(ctx, latest, pairing):
            action()
            seats += pairing.seats
    latest = ctx.world.tournaments[tournament.id]
    if latest.phase == "playing" and not latest.pairings:
        (pay_winners if is_decided(latest) else _draw)(ctx, latest)
    return bool(seats)


def _keep_time(ctx: Context, tournament: Tournament) -> bool:
    """Returns whether the round is on. With nobody there, it holds nobody up, and stands still."""
    world = ctx.world
    clock = world.tournaments.clocks[tournament.id]
    if not any(player in world.online for player in tournament.still_in):
        since = ctx.uptime if clock.deserted_at is None else clock.deserted_at
        forfeits_at = max(clock.forfeits_at, ctx.uptime + RECONNECT_SECONDS)
        world.tournaments.clocks.put(evolve(clock, deserted_at=since, forfeits_at=forfeits_at))
        if ctx.uptime - since >= DESERTED_SECONDS:
            pay_winners(ctx, tournament)
        return False
    if clock.deserted_at is not None:
        clock = evolve(
            clock, deserted_at=None, ends_at=clock.ends_at + ctx.uptime - clock.deserted_at
        )
    begins = not clock.has_begun and ctx.uptime >= clock.begins_at
    warns = not clock.warned and ctx.uptime >= clock.ends_at - WARNING_SECONDS
    clock = evolve(clock, has_begun=clock.has_begun or begins, warned=clock.warned or warns)
    world.tournaments.clocks.put(clock)
    for pairing in tournament.pairings if begins or warns else ():
        if warns and pairing.board:
            news = f"The round ends in {duration(WARNING_SECONDS)}. Whoever is ahead then wins."
            ctx.tell_all(audience(ctx, world.tables[pairing.board]), news)
        elif begins and not pairing.board and missing(ctx, pairing):
            for player in pairing.players:
                waiting = waiting_line(ctx, tournament, pairing, player)
                ctx.tell(player, f"{round_name(tournament)} has begun. {waiting}")
    return True


def _action_due(
    ctx: Context, tournament: Tournament, pairing: Pairing
) -> Callable[[], object] | None:
    world = ctx.world
    table = world.tables[pairing.board] if pairing.board else None
    if table and tournament.has_ended:
        return partial(refund, ctx, table, "now that its tournament has ended")
    clock = world.tournaments.clocks[tournament.id]
    may_forfeit = ctx.uptime >= clock.forfeits_at
    if table:
        paused_at = world.clocks[table.id].paused_at
        if paused_at is not None and may_forfeit and ctx.uptime >= paused_at + RECONNECT_SECONDS:
            return partial(games.abandon_game, ctx, table)
        return partial(games.decide_game, ctx, table) if ctx.uptime >= clock.ends_at else None
    if not clock.has_begun:
        return None
    if not (absent := missing(ctx, pairing)):
        return partial(games.seat_game, ctx, tournament, pairing)
    return partial(_forfeit, ctx, tournament, pairing, absent) if may_forfeit else None


def _forfeit(ctx: Context, tournament: Tournament, pairing: Pairing, absent: list[int]) -> None:
    after = keep(ctx, with_no_shows(tournament, pairing, absent), *pairing.players)
    for player in absent:
        out = "" if after.entrant(player).still_in else ", and are out"
        ctx.notify(player, f"You forfeit your game in the {kind(ctx, after)}{out}.")
    present = [id for id in pairing.players if id not in absent]
    ctx.tell_all(present, f"{names(ctx, absent)} {'forfeit' if absent[1:] else 'forfeits'}.")
    if len(present) == 1:
        games.tell_progress(ctx, tournament, after, present)
