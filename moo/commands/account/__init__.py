"""A player's login, password and preferences."""
