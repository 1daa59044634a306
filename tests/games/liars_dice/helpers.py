"""Games with known dice."""

from moo.games.liars_dice import GAME
from moo.rules.match import Match
from moo.testing.chance import Scripted
from moo.testing.random_play import names

ADA, BO, CY, DI = range(4)
WATCHER = None
# Among the first three there are 4 ones, 3 fives and no fours.
CUPS = ("13556", "11225", "12366", "23366")


def dice(*cups):
    return Scripted(int(die) for cup in cups for die in cup)


def table(seats, *lines):
    """A game after these moves, each made by the seat on turn. Every round rolls `CUPS`."""
    match = Match.start(GAME, names(seats), {}, dice(*CUPS))
    for line in lines:
        match = match.play(match.waiting_on[0], line, dice(*CUPS))
    return match
