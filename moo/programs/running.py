"""Running one verb. If this raises, the caller undoes all that it did."""

from collections.abc import Hashable
from itertools import count
from math import ceil
from typing import NamedTuple

from attrs import evolve

from moo.model.alarms import Alarm
from moo.model.context import Context
from moo.model.records import Exit, Player, Room
from moo.model.traits import RULES, Timer
from moo.programs import api
from moo.programs.failures import clear_failures, is_switched_off, properties_of
from moo.programs.moving import move_thing, way_for_player
from moo.programs.speech import Voice
from moo.programs.use import Use, room_of
from moo.sandbox.port import Fault, Script
from moo.sandbox.values import checked_state, decoded, encoded
from moo.text.durations import DAY
from moo.text.english import duration
from moo.text.refusal import Refused

MOST_TIMERS = 10  # Waiting, for one object.
MOST_TIMERS_IN_A_ROW = 20
SOONEST, LATEST = 1, DAY
LONGEST_VALUE = 500


class Way(NamedTuple):
    """Where a program sends the player, and the line that does."""

    to: Exit | Room
    line: int


def run_verb(ctx: Context, use: Use) -> Way | None:
    world, this = ctx.world, use.this
    if is_switched_off(world, this, use.program):
        raise Refused("That is switched off until its program is mended.")
    # The world's own things are for everyone, so each player has their own share of them.
    payer = use.keeper or ("world", use.player and use.player.id)
    require_time(ctx, payer, "That has been used too much")
    properties = properties_of(world, this)
    objects = [each and (each.id, each.name) for each in (this, use.player, room_of(world, this))]
    given = encoded(objects=objects, state=properties.state, args=use.args)
    script = Script(
        api.PRELUDE, use.program.source, "_result()", given, ctx.chance.randint(0, 2**53)
    )
    wanted = decoded(ctx.programs.run(script, payer), api.Wanted)
    if checked_state(wanted.state, dict) != properties.state:
        world.properties.put(evolve(properties, state=wanted.state))
    clear_failures(world, this, use.program.verb)
    return _carry_out(ctx, use, wanted)


def evaluate(ctx: Context, player: Player, expression: str) -> str:
    """It can change nothing, and is heard by nobody else."""
    require_time(ctx, player.id, "Your programs have been used too much")
    room = ctx.world.rooms[player.room]
    objects = [None, (player.id, player.name), (room.id, room.name)]
    given, source = encoded(objects=objects, state="{}", args=[]), f"_value = ({expression}\n)"
    result = f"_shown(_value)[:{LONGEST_VALUE}]"
    script = Script(api.FOR_EXPRESSIONS, source, result, given, ctx.chance.randint(0, 2**53))
    return ctx.programs.run(script, player.id)[:LONGEST_VALUE]


def require_time(ctx: Context, payer: Hashable, why: str) -> None:
    if wait := ctx.programs.wait_for(payer):
        raise Refused(f"{why} just now. Try again in {duration(ceil(wait))}.")


def _carry_out(ctx: Context, use: Use, wanted: api.Wanted) -> Way | None:
    if len(wanted.actions) > api.MOST_ACTIONS:
        raise Fault(f"it asked for more than {api.MOST_ACTIONS} things")
    voice, way, asked = Voice(ctx, use), None, count(1)
    for action in wanted.actions:
        try:
            match action:
                case api.Tell():
                    voice.tell(action.text)
                case api.Announce():
                    voice.announce(action.text)
                case api.Later():
                    _set_timer(ctx, use, action, next(asked))
                case api.Move() if use.player and action.what == use.player.id:
                    way = Way(way_for_player(ctx.world, use, action), action.line)
                case api.Move():
                    move_thing(ctx, use, action)
        except Fault as fault:
            raise Fault(fault.cause, action.line) from None
    return way


def _set_timer(ctx: Context, use: Use, later: api.Later, in_this_run: int) -> None:
    world = ctx.world
    if later.verb == RULES or world.things.program_of(use.this, later.verb) is None:
        raise Fault(f"it has no verb called {later.verb[:40]!r} to call later")
    if not SOONEST <= later.seconds <= LATEST:
        raise Fault(f"later takes from {SOONEST} to {LATEST:,} seconds")
    if use.timers_before >= MOST_TIMERS_IN_A_ROW:
        raise Fault(f"one later may lead to another only {MOST_TIMERS_IN_A_ROW} times")
    if len(world.timers.on.ids(use.this.id)) >= MOST_TIMERS:
        # A crowd is no fault of the program's.
        if not use.timers_before and in_this_run <= MOST_TIMERS:
            raise Refused("That has too much to do already. Try again in a while.")
        raise Fault(f"an object may have {MOST_TIMERS} calls waiting for later")
    player, at = use.player.id if use.player else None, ctx.now + later.seconds
    in_a_row = use.timers_before + 1
    timer = Timer(world.new_id(), use.this.id, later.verb, at, player, in_a_row, use.hands)
    set_timer_alarm(ctx, world.timers.put(timer))


def set_timer_alarm(ctx: Context, timer: Timer) -> None:
    ctx.world.alarms.put(Alarm(timer.id, ctx.uptime + max(timer.at - ctx.now, 0)))
