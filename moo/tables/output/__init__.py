"""What players and their clients are told of a table."""
