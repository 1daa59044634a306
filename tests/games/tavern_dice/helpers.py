"""Games with known dice."""

from moo.games.tavern_dice import GAME
from moo.rules.match import Match
from moo.testing.random_play import names
from tests.games.liars_dice.helpers import CUPS, dice


def table(seats, *lines, cups=CUPS):
    """A game that starts with these cups, after moves that are each made by the seat on turn."""
    match = Match.start(GAME, names(seats), {"dice": len(cups[0])}, dice(*cups))
    for line in lines:
        match = match.play(match.waiting_on[0], line, dice(*cups))
    return match
