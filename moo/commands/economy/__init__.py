"""Credits and shops."""
