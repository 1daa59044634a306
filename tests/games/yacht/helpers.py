"""Games with known rolls."""

from attrs import evolve

from moo.games.yacht import GAME
from moo.games.yacht.boxes import NAMES
from moo.rules.match import Match
from moo.testing.chance import Scripted
from moo.testing.random_play import names
from tests.support.dice import played

ADA, BO, CY = range(3)


def only(*open_boxes, sixes=0):
    """A sheet with nothing in its other boxes, unless in sixes."""
    return tuple(None if name in open_boxes else sixes * (name == "sixes") for name in NAMES)


def table(*moves, seats=2, sheet=None):
    """Everyone starts with this sheet."""
    match = Match.start(GAME, names(seats), {}, Scripted())
    if sheet:
        public = evolve(match.state.public, sheets=(sheet,) * seats)
        match = evolve(match, state=evolve(match.state, public=public))
    return played(match, *moves)
