"""Hearing more, less or again, and taking the time to."""

from typing import get_args

from attrs import evolve

from moo.commands.core.command import Call, command
from moo.commands.play.info import running_table
from moo.model.scrollback import MOST_LINES, Thread
from moo.rules.state import Verbosity
from moo.tables import clocks
from moo.tables.narration import tell_table
from moo.tables.playing import match_at
from moo.tables.status import whose_turn
from moo.text.english import duration
from moo.text.numbers import whole_number
from moo.text.refusal import Refused

USUAL_LINES = 5
LINE_LENGTHS = range(20, 1001)


@command("last", "last NUMBER", "last chat NUMBER", summary="Hear recent moves or talk again.")
def last(call: Call) -> None:
    words = call.phrase.split()
    thread: Thread = "chat" if "chat" in words else "game"
    typed = " ".join(word for word in words if word not in ("chat", "line", "lines"))
    count = whole_number(typed) if typed else USUAL_LINES
    if not count:
        raise call.misused(f"You can hear from 1 to {MOST_LINES} lines again.")
    nothing = "There is no talk to repeat." if thread == "chat" else "There are no moves to repeat."
    call.tell(*call.scene.recent.last(call.id, thread, count) or [nothing])


@command("time", "time more", summary="Hear how long the turn has left, or extend it once.")
def time(call: Call) -> None:
    if call.phrase not in ("", "left", "more"):
        raise call.misused("I don't understand that.")
    scene, table = call.scene, running_table(call)
    clock = call.world.clocks[table.id]
    if clock.deadline is None:
        call.tell("This game has no timer.")
    elif clock.paused_at is not None:
        call.tell("The clock stands still until a player returns.")
    elif call.phrase != "more":
        call.tell(f"{duration(clock.deadline - scene.uptime)} left.")
    elif table.seat_of(call.id) not in match_at(table).waiting_on:
        raise Refused(f"{whose_turn(table, match_at(table), call.id)} Ask again on yours.")
    elif clock.extended:
        raise Refused("This turn has had its extra time. Type time to hear what is left.")
    else:
        deadline = clock.deadline + table.turn_seconds
        clocks.set_clock(
            scene, table, evolve(clock, deadline=deadline, extended=True, warned=False)
        )
        theirs = f"You now have {duration(deadline - scene.uptime)}."
        tell_table(scene, table, call.id, theirs, f"{call.player.name} takes more time.")


@command(
    "@verbosity brief",
    "@verbosity normal",
    "@verbosity full",
    summary="Choose how much of a game you hear.",
    aliases=("verbosity",),
)
def verbosity(call: Call) -> None:
    if not call.phrase:
        call.tell(f"Your verbosity is {call.player.verbosity}. It can be brief, normal or full.")
        return
    level = next((level for level in get_args(Verbosity) if level == call.phrase), None)
    if level is None:
        raise call.misused("That is not a verbosity.")
    call.world.players.put(evolve(call.player, verbosity=level))
    call.tell(f"Your verbosity is now {level}.")


@command("@linelength NUMBER", "@linelength off", summary="Have long lines wrapped for you.")
def linelength(call: Call) -> None:
    length = call.player.line_length
    if call.phrase:
        typed = 0 if call.phrase == "off" else whole_number(call.phrase)
        if typed is None or (typed and typed not in LINE_LENGTHS):
            allowed = f"{LINE_LENGTHS[0]} to {LINE_LENGTHS[-1]:,}"
            raise Refused(f"A line length is from {allowed}, or off. Try @linelength 78.")
        length = call.world.players.put(evolve(call.player, line_length=typed)).line_length
        call.remember(line_length=length)
    call.tell(f"Lines wrap at {length:,} characters." if length else "Lines are not wrapped.")
