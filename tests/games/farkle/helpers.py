"""Games with known rolls."""

from attrs import evolve

from moo.games.farkle import GAME
from moo.rules.match import Match
from moo.testing.chance import Scripted
from moo.testing.random_play import names
from tests.support.dice import played

ADA, BO, CY = range(3)
FARKLE = "roll: 223346"
RUN = ("roll: 123456", "bank")  # For 1,500.


def table(*moves, scores=(0, 0, 0), **options):
    match = Match.start(GAME, names(len(scores)), options, Scripted())
    state = evolve(match.state, public=evolve(match.state.public, scores=scores))
    return played(evolve(match, state=state), *moves)
