"""Tavern liar's dice."""

from benchmarks.strength.bidding import trials
from moo.games.tavern_dice import GAME

TRIALS = trials(GAME, against_odds=0.7)
