"""Running the verbs of rooms and things, and carrying out what they ask for."""
