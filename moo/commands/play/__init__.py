"""Opening a table, sitting at it, and playing."""
