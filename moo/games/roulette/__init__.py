"""Roulette: everyone bets on the same wheel, and the most chips after the last spin wins."""

from moo.games.roulette.game import Roulette

GAME = Roulette()
