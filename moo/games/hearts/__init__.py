"""Hearts: take as few hearts as you can, and never the queen of spades."""

from moo.games.hearts.game import Hearts

GAME = Hearts()
YIELDS_NAME = True
