"""What rooms, exits and things do without a program."""
