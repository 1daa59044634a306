"""Liar's dice."""

from benchmarks.strength.arena import Trial
from benchmarks.strength.bidding import trials
from benchmarks.strength.bidding_reply import games_won
from moo.gamekit.bidding.state import USUAL_DICE
from moo.games.liars_dice import GAME

TRIALS = [
    *trials(GAME),
    Trial("the best reply to expert", lambda _: games_won(GAME, USUAL_DICE), most=0.56),
]
