"""A game's result, and what is done with it."""
