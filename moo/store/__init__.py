"""The world on disk, in SQLite."""
