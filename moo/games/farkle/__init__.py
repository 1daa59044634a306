"""Farkle: set scoring dice aside and roll the rest, until you bank or a roll scores nothing."""

from moo.games.farkle.game import Farkle

GAME = Farkle()
YIELDS_NAME = True
