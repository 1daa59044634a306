"""The engine of a board whose rules are a player's program."""
