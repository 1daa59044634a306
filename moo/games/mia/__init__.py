"""Mia: two dice go round under one cup, and each claim must beat the last."""

from moo.games.mia.game import Mia

GAME = Mia()
