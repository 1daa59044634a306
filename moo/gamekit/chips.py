"""Chips, which exist only inside a game."""

MOST_CHIPS = 1_000_000  # That a player may start with.
