"""What the records on disk cost to read, and what they add to a start."""
