"""Games with known rolls."""

from moo.games.pig import GAME
from moo.rules.match import Match
from moo.testing.chance import Scripted
from moo.testing.random_play import names

ADA, BO, CY = range(3)


def table(script="", seats=3, **options):
    """A game after these moves: a digit is a roll of that face, and `h` is a hold."""
    match = Match.start(GAME, names(seats), options, Scripted())
    for move in script.replace(" ", ""):
        line, luck = ("hold", []) if move == "h" else ("roll", [int(move)])
        match = match.play(match.waiting_on[0], line, Scripted(luck))
    return match
