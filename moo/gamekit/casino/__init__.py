"""Games in which everyone bets chips against a dealer, for a number of rounds."""
