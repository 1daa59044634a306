"""Mail on disk."""

import sqlite3

from attrs import astuple, frozen

from moo.model.archive import PlayerDeleted
from moo.model.mail import Message, MessageDeleted, MessageRead

# Part of a migration, so never edited once released.
TABLES: tuple[str, ...] = (
    """CREATE TABLE mail (
        recipient INTEGER NOT NULL, number INTEGER NOT NULL, sender INTEGER NOT NULL,
        at REAL NOT NULL, text TEXT NOT NULL, is_read INTEGER NOT NULL,
        PRIMARY KEY (recipient, number))""",
)


@frozen
class StoredMail:
    _db: sqlite3.Connection

    def messages(self, recipient: int) -> list[Message]:
        rows = self._db.execute(
            "SELECT number, sender, at, text, is_read FROM mail"
            " WHERE recipient = ? ORDER BY number",
            (recipient,),
        )
        return [
            Message(recipient, number, sender, at, text, bool(is_read))
            for number, sender, at, text, is_read in rows
        ]

    def write(self, change: object) -> None:
        """Inside the commit. It is given every write, and takes those that are its own."""
        match change:
            case Message():
                statement = "INSERT INTO mail VALUES (?, ?, ?, ?, ?, ?)"
            case MessageRead():
                statement = "UPDATE mail SET is_read = 1 WHERE recipient = ? AND number = ?"
            case MessageDeleted():
                statement = "DELETE FROM mail WHERE recipient = ? AND number = ?"
            case PlayerDeleted():
                statement = "DELETE FROM mail WHERE recipient = ?"
            case _:
                return
        self._db.execute(statement, astuple(change))
