"""Blackjack: beat the dealer without passing 21, and end with the most chips."""

from moo.games.blackjack.game import Blackjack

GAME = Blackjack()
