"""Mail on disk."""

import sqlite3

from attrs import frozen

# Part of a migration, so never edited once released.
TABLES: tuple[str, ...] = ()


@frozen
class StoredMail:
    _db: sqlite3.Connection

    def write(self, change: object) -> None:
        """Inside the commit. It is given every write, and takes those that are its own."""
