"""Opening a tournament, entering one, and following it."""
