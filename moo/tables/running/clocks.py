"""A running table's clock, which stands still while nobody who is still in is connected."""

from attrs import evolve

from moo.model.alarms import Alarm
from moo.model.context import Context
from moo.model.records import Absence
from moo.model.table import Table, TurnClock
from moo.rules import Refused, Seat
from moo.text.durations import HOUR

ABANDONED_SECONDS = HOUR
LONGEST_WARNING_SECONDS = 20
# Never within the same batch, so that computers cannot hold other players up.
SOONEST_SECONDS = 0.001


def new_turn(ctx: Context, table: Table) -> None:
    deadline = ctx.uptime + table.turn_seconds if table.turn_seconds else None
    set_clock(ctx, table, TurnClock(table.id, deadline, ctx.uptime + table.pause_seconds))


def extend_turn(ctx: Context, table: Table) -> float:
    """Returns the seconds now left."""
    clock = ctx.world.clocks[table.id]
    assert clock.deadline is not None
    if clock.extended:
        raise Refused("This turn has had its extra time. Type time to hear what is left.")
    deadline = clock.deadline + table.turn_seconds
    set_clock(ctx, table, evolve(clock, deadline=deadline, extended=True, warned=False))
    return deadline - ctx.uptime


def put_off_computer(ctx: Context, table: Table) -> None:
    """For as long as one command takes at the full rate."""
    at = ctx.uptime + 1 / ctx.settings.limits.commands_per_second
    set_clock(ctx, table, evolve(ctx.world.clocks[table.id], computer_at=at))


def check_attendance(ctx: Context, table: Table) -> None:
    set_clock(ctx, table, ctx.world.clocks[table.id])


def set_clock(ctx: Context, table: Table, clock: TurnClock) -> None:
    world = ctx.world
    attended = any(player in world.online for player in table.seated)
    if not attended and clock.paused_at is None:
        clock = evolve(clock, paused_at=ctx.uptime)
    elif attended and clock.paused_at is not None:
        stood = ctx.uptime - clock.paused_at
        deadline = None if clock.deadline is None else clock.deadline + stood
        clock = evolve(
            clock, deadline=deadline, computer_at=clock.computer_at + stood, paused_at=None
        )
    world.clocks.put(clock)
    if (at := _next_alarm(table, clock)) is None:
        world.alarms.remove(table.id)
    else:
        # Autoplay may ask no more of the server than its player could by typing.
        on_autoplay = any(occupant.autoplay for occupant in table.chairs)
        soonest = 1 / ctx.settings.limits.commands_per_second if on_autoplay else 0
        world.alarms.put(Alarm(table.id, max(at, ctx.uptime + max(soonest, SOONEST_SECONDS))))


def _next_alarm(table: Table, clock: TurnClock) -> float | None:
    if clock.paused_at is not None:
        return clock.paused_at + ABANDONED_SECONDS
    if waiting_computer(table) is not None:
        return clock.computer_at
    if clock.deadline is None or clock.warned:
        return clock.deadline
    return clock.deadline - min(LONGEST_WARNING_SECONDS, table.turn_seconds / 3)


def waiting_computer(table: Table) -> Seat | None:
    waiting = table.match.waiting_on if table.match else ()
    return next((seat for seat in waiting if table.chairs[seat].plays_itself), None)


def note_presence(ctx: Context, player: int) -> None:
    """Call when a player has come online or gone offline."""
    world = ctx.world
    if (table := world.table_of.get(player)) is None:
        return
    if player in world.online:
        world.absences.remove(player)
    else:
        world.absences.put(Absence(player, ctx.uptime))
    if table.phase == "playing":
        check_attendance(ctx, table)
