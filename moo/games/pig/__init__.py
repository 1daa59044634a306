"""Pig: roll one die for as long as you dare, and bank the total before a 1 takes it."""

from moo.games.pig.game import Pig

GAME = Pig()
