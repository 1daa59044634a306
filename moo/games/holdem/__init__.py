"""No-limit Texas hold'em, played until one player has all the chips."""

from moo.games.holdem.game import Holdem

GAME = Holdem()
