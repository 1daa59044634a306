"""Running players' Python where it can reach nothing. `port` is all that the rest knows of it."""
