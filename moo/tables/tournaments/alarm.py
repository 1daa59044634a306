"""A tournament runs itself: its alarm seats each game, and ends each wait that is over."""

import logging
from collections.abc import Callable
from functools import partial

from moo.model.context import Context
from moo.tables.finishing.ending import refund
from moo.tables.running.clocks import SOONEST_SECONDS
from moo.tables.tournaments import games
from moo.tables.tournaments.clock import OPEN_SECONDS, RECONNECT_SECONDS, keep_time, set_alarm
from moo.tables.tournaments.ending import cancel, pay_winners
from moo.tables.tournaments.rounds import draw_round
from moo.tables.tournaments.state import keep, publish_to_all, wake
from moo.tables.tournaments.wording import (
    kind,
    missing,
    names,
    standings_line,
)
from moo.tournaments.records import Pairing, Tournament
from moo.tournaments.results import with_no_shows
from moo.tournaments.standings import is_decided

log = logging.getLogger(__name__)

SEATS_AT_ONCE = 16  # Seated, or cleared, in one batch, so that a big round stalls nobody.
MOST_TOLD_POINTS = 16  # In a bigger series, each hears only their own after a round.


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
    if tournament.phase == "playing" and tournament.pairings and not keep_time(ctx, tournament):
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
        _tell_points(ctx, latest)
        (pay_winners if is_decided(latest) else draw_round)(ctx, latest)
    return bool(seats)


def _tell_points(ctx: Context, tournament: Tournament) -> None:
    if tournament.series and len(tournament.entrants) <= MOST_TOLD_POINTS:
        for player in tournament.still_in:
            ctx.tell(player, standings_line(ctx, tournament, player))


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
