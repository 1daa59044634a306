"""Spades: two pairs bid for tricks, and spades are always trumps."""

from moo.games.spades.game import Spades

GAME = Spades()
YIELDS_NAME = True
