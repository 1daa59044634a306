"""Running any rules engine on a board: seats, wagers, clocks and watchers."""
