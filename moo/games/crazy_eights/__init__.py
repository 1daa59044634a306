"""Crazy Eights: match the rank or the suit, and be first to play your last card."""

from moo.games.crazy_eights.game import CrazyEights

GAME = CrazyEights()
YIELDS_NAME = True
