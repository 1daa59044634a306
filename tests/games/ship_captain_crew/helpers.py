"""Games with known rolls."""

from moo.games.ship_captain_crew import GAME
from moo.rules.match import Match
from moo.testing.chance import Scripted
from moo.testing.random_play import names

ADA, BO, CY = range(3)
# Whole turns.
NINE, FIVE, NOTHING = "65463 hold", "65423 hold", "11111 11111 11111"


def table(*script, seats=3, **options):
    return played(Match.start(GAME, names(seats), options, Scripted()), *script)


def played(match, *script):
    """Digits are a roll, or a throw of the cargo, that must use just those dice."""
    for move in " ".join(script).split():
        luck = Scripted(map(int, move) if move.isdigit() else ())
        line = move if not move.isdigit() else "throw" if len(move) == 2 else "roll"
        match = match.play(match.waiting_on[0], line, luck)
        assert not luck.outcomes
    return match
