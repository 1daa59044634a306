"""Games with known dice."""

import pytest

from moo.games.mia import GAME
from moo.rules import Refused
from moo.rules.match import Match
from moo.testing.chance import Scripted
from moo.testing.random_play import names

ADA, BO, CY, DI = range(4)
WATCHER = None


def dice(value):
    return Scripted(divmod(value, 10))


def table(*lines, seats=3, roll=52, lives=3):
    """A game after these moves, each made by the seat on turn. Every roll is `roll`."""
    match = Match.start(GAME, names(seats), {"lives": lives}, dice(roll))
    for line in lines:
        match = match.play(match.waiting_on[0], line, dice(roll))
    return match


def refusal(match, line, seat=None):
    with pytest.raises(Refused) as refused:
        match.parse(match.waiting_on[0] if seat is None else seat, line)
    return str(refused.value)
