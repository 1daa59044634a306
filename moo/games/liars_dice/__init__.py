"""Liar's dice: a bid is worth its count times its face, and one lost call puts you out."""

from moo.games.liars_dice.game import LiarsDice

GAME = LiarsDice()
