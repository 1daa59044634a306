"""Breaking a game off: for good, or until another day."""
