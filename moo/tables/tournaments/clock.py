"""How long a tournament waits, and for what."""

from attrs import evolve

from moo.model.alarms import Alarm
from moo.model.context import Context
from moo.model.tournament import RoundClock
from moo.tables.output.narration import audience
from moo.tables.running.clocks import SOONEST_SECONDS
from moo.tables.tournaments.ending import pay_winners
from moo.tables.tournaments.wording import (
    missing,
    round_name,
    waiting_line,
)
from moo.text.durations import DAY, HOUR, MINUTE
from moo.text.english import duration
from moo.tournaments.records import Tournament

OPEN_SECONDS = 2 * DAY
READY_SECONDS = MINUTE
ROUND_SECONDS = HOUR
WARNING_SECONDS = 5 * MINUTE
RECONNECT_SECONDS = 3 * MINUTE  # After a restart, and at a table that everyone has dropped off.
DESERTED_SECONDS = HOUR
CHECK_SECONDS = 1  # How often a round looks for those whom it is waiting for.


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


def set_clock(ctx: Context, tournament: Tournament, wait: float) -> None:
    begins_at = ctx.uptime + READY_SECONDS
    clock = RoundClock(tournament.id, begins_at, begins_at + wait, begins_at + ROUND_SECONDS)
    ctx.world.tournaments.clocks.put(clock)
    set_alarm(ctx, tournament)


def resume_clock(ctx: Context, clock: RoundClock) -> None:
    """After `@restart`, from which some players have to log in again."""
    clocks = ctx.world.tournaments.clocks
    if clock.id in clocks:
        forfeits_at = max(clock.forfeits_at, ctx.uptime + RECONNECT_SECONDS)
        clocks.restore(clock.id, evolve(clock, forfeits_at=forfeits_at))


def keep_time(ctx: Context, tournament: Tournament) -> bool:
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
