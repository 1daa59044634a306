"""Mal tries every form of every command, and Vic listens."""

import re
from functools import cache

import pytest
from attrs import evolve

from moo.commands.core.command import command
from moo.commands.registry import all_commands

# What works in place of each word in capitals. Any other, a new command's included, is Vic.
ARGUMENTS = {
    **dict.fromkeys(("WORDS", "TEXT", "ACTION", "REASON"), "boo"),
    **dict.fromkeys(("THING", "BOARD"), "board"),
    **dict.fromkeys(("AMOUNT", "NUMBER"), "1"),
    **{"WAGER": "0", "GAME": "pig", "EXIT": "snug", "ROOM": "The Snug", "RETURN": "out"},
    **{"OPTION": "timer", "VALUE": "60"},
}
# Mal's steps, Vic's, and some of the commands that Vic hears if nothing holds Mal back.
SITUATIONS = {
    "in one room": (
        "Vic> page Mal Hello.",
        "say emote chat page reply whisper pay give drop setup play go quit @go @teleport",
    ),
    "Mal's board is down": ("Mal> drop board", "get setup"),
    "Vic is next door": ("Vic> snug", "go setup play chat page @go"),
    "Vic hosts": ("Vic> setup 0\nVic> invite Mal", "join accept decline"),
    "Mal is Vic's guest": ("Vic> setup 0\nMal> join", "play start leave quit"),
    "Vic is Mal's guest": ("Mal> setup 0\nMal> add computer\nVic> join", "add remove"),
    "Vic watches Mal's table": ("Mal> setup 0\nVic> watch", "add invite leave unbolt"),
    "Mal plays": ("Mal> play pig vs computer", "leave unbolt adjourn"),
    "Vic plays": ("Vic> quiet off\nVic> play pig vs computer", "say drop setup go"),
    "they play each other": ("Mal> setup 0\nVic> join\nMal> play", "autoplay time quit"),
    "Vic is away": ("Vic> quit", "pay"),
}
# What Vic needs to hear: a move, or what begins, ends or waits on their own game.
NEEDED = {
    "Mal is Vic's guest": {"leave"},
    "Vic is Mal's guest": {"play", "start", "ready", "leave", "unbolt", "remove Vic"},
    "they play each other": {"play", "leave", "unbolt", "adjourn"},
}


@cache
def lines_to_try():
    known = [each for each in all_commands().values() if each.needs != "wizard"]
    lines = (
        re.sub(r"(?<=.)\b[A-Z]+\b", lambda word: ARGUMENTS.get(word[0], "Vic"), form)
        for each in known
        for form in each.forms
    )
    return list(dict.fromkeys(lines))


def situation_in(tavern):
    world = tavern.world
    return [*world.online, *world.things, *world.tables, *world.gags]


def arrange(open_tavern, situation, restraint):
    tavern = open_tavern()
    tavern.run(f"Vic> @sounds on\nVic> look board\nMal> look board\n{SITUATIONS[situation][0]}")
    mal = tavern.world.player_named.get("mal")
    muted_until = tavern.clock.now() + 600 if restraint == "muted" else 0
    tavern.world.players.put(evolve(mal, role="builder", muted_until=muted_until))
    if restraint == "gagged":
        is_away = tavern["Vic"].output.closed
        (tavern.log_in("Vic") if is_away else tavern["Vic"]).type("@gag Mal", "quit" * is_away)
    tavern["Mal"].type("look")
    return tavern


def reached(tavern):
    """All that Vic has heard, or will at the next login."""
    vic = tavern["Vic"]
    notes = tavern.world.player_named.get("vic").notes
    return [*vic.output.heard, *vic.messages("Client.Media.Play"), *notes]


def lines_heard(open_tavern, situation, restraint, lines):
    """Each is tried on the situation as it was arranged, and any question is answered."""
    heard, tavern = {}, arrange(open_tavern, situation, restraint)
    for line in lines:
        mal, arranged, before = tavern["Mal"], situation_in(tavern), reached(tavern)
        mal.type(line)
        if mal.client.session.question:
            mal.type("yes", "1", "@abort")
        if reached(tavern) != before:
            heard[line] = [each for each in reached(tavern) if each not in before]
        if line in heard or situation_in(tavern) != arranged or mal.client.dialogue:
            tavern = arrange(open_tavern, situation, restraint)
    return heard


@pytest.mark.parametrize("restraint", ["gagged", "muted"])
@pytest.mark.parametrize("situation", SITUATIONS)
def test_nothing_that_a_restrained_player_types_is_heard(open_tavern, situation, restraint):
    needed = NEEDED.get(situation, set())
    if (situation, restraint) == ("Vic hosts", "muted"):
        needed = {"join", "accept"}
    heard = lines_heard(open_tavern, situation, restraint, lines_to_try())
    assert {line: heard[line] for line in heard if not needed & {line, line.split()[0]}} == {}
    assert needed <= {*heard, *(line.split()[0] for line in heard)}


@pytest.mark.parametrize("situation", SITUATIONS)
def test_the_same_lines_are_heard_from_anyone_else(open_tavern, situation):
    for verb in SITUATIONS[situation][1].split():
        lines = (line for line in lines_to_try() if line.split()[0] == verb)
        assert any(lines_heard(open_tavern, situation, None, [line]) for line in lines), verb


def test_a_command_that_knows_nothing_of_the_gate_obeys_it(open_tavern, monkeypatch):
    @command("poke", summary="Pester Vic in every way.")
    def poke(call):
        vic = call.world.player_named.get("vic").id
        call.ctx.tell(vic, "One.")
        call.ctx.tell_room(call.player.room, "Two.")
        call.ctx.notify(vic, "Three.")

    monkeypatch.setattr("moo.app.bootstrap.all_commands", lambda: all_commands() | {"poke": poke})
    for situation, told in (
        ("in one room", ["One.", "Two.", "Three."]),
        ("Vic is away", ["Three."]),
    ):
        assert lines_heard(open_tavern, situation, None, ["poke"]) == {"poke": told}
        assert not lines_heard(open_tavern, situation, "gagged", ["poke"])
        assert not lines_heard(open_tavern, situation, "muted", ["poke"])
