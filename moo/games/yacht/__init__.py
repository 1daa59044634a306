"""Yacht: three rolls of five dice for each of thirteen boxes."""

from moo.games.yacht.game import Yacht

GAME = Yacht()
YIELDS_NAME = True
