"""Games with known cards."""

import pytest
from attrs import evolve

from moo.games.crazy_eights import GAME
from moo.rules import Refused
from moo.rules.match import Match
from moo.testing.chance import Scripted
from moo.testing.random_play import heard, names

ADA, BO, CY = range(3)
WATCHER = None


def table(top, *hands, **changes):
    """Ada is on turn. `top` may be several discards, and `changes` are to the public state."""
    match = Match.start(GAME, names(len(hands)), {}, Scripted())
    held, discards = tuple(tuple(hand.split()) for hand in hands), tuple(top.split())
    counts = tuple(map(len, held))
    pack = 52 - sum(counts) - len(discards)
    known = {"counts": counts, "discards": discards, "suit": top[-1], "pack": pack}
    public = evolve(match.state.public, **known | changes)
    return evolve(match, state=evolve(match.state, public=public, private=held), events=())


def play(match, *lines, draws=""):
    """Each line is typed by the seat on turn."""
    chance = Scripted(draws.split())
    for line in lines:
        match = match.play(match.waiting_on[0], as_command(match, line), chance)
    return match


def as_command(match, line):
    return line if line.split()[0].lower() in GAME.verbs else match.implied(line)


def said(match, seat, verbosity="normal"):
    return " ".join(heard(match, seat, verbosity))


def refusal(match, line):
    with pytest.raises(Refused) as refused:
        play(match, line)
    return str(refused.value)
