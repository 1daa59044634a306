"""Checks for an author to run on a game. The server never imports them.

The names in `__all__` are public: see docs/checking-a-game.md. The modules are internal.
"""

from moo.testing.check import check_game
from moo.testing.random_play import Turn

__all__ = ["Turn", "check_game"]
