"""What games share: cards, dice, wording, and whole kinds of game. Internal."""
