"""A game in play: moves, clocks and computer players."""
