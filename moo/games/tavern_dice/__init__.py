"""Tavern liar's dice: anyone may call at any time, and each lost call costs one die."""

from moo.games.tavern_dice.game import TavernDice

GAME = TavernDice()
