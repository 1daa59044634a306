"""The format of the database, and the way from each version to the next."""

import sqlite3
from collections.abc import Callable
from pathlib import Path

from moo.store import history, mail, ratings
from moo.store.errors import StoreError

FILE_NAME = "world.db"
APPLICATION_ID = int.from_bytes(b"TMOO")

_FIRST_TABLES = (
    """CREATE TABLE records (
        kind TEXT NOT NULL, id INTEGER NOT NULL, body TEXT NOT NULL, PRIMARY KEY (kind, id))""",
    "CREATE TABLE accounts (id INTEGER PRIMARY KEY, balance INTEGER NOT NULL)",
    """CREATE TABLE ledger (
        id INTEGER PRIMARY KEY, at REAL NOT NULL,
        source INTEGER NOT NULL, target INTEGER NOT NULL,
        amount INTEGER NOT NULL CHECK (amount > 0), memo TEXT NOT NULL)""",
    "CREATE INDEX ledger_by_source ON ledger (source)",
    "CREATE INDEX ledger_by_target ON ledger (target)",
    """CREATE TRIGGER ledger_is_never_changed BEFORE UPDATE ON ledger
        BEGIN SELECT RAISE (ABORT, 'the ledger is append-only'); END""",
    """CREATE TRIGGER ledger_is_never_cut BEFORE DELETE ON ledger
        BEGIN SELECT RAISE (ABORT, 'the ledger is append-only'); END""",
    # Something to write when the only aim is to learn whether writing works.
    "CREATE TABLE probes (count INTEGER NOT NULL)",
    "INSERT INTO probes VALUES (0)",
    f"PRAGMA application_id = {APPLICATION_ID}",
)


def _create(db: sqlite3.Connection) -> None:
    for statement in _FIRST_TABLES:
        db.execute(statement)


def _drop_gift_counts(db: sqlite3.Connection) -> None:
    # A damaged record is left for loading to find, which names it.
    db.execute(
        "UPDATE records SET body = json_remove(body, '$.gifts', '$.gifted_at')"
        " WHERE kind = 'player' AND json_valid(body)"
    )


def _drop_names_from_payments(db: sqlite3.Connection) -> None:
    """The two accounts say who paid whom, and a name can change."""
    (trigger,) = db.execute(
        "SELECT sql FROM sqlite_master WHERE name = 'ledger_is_never_changed'"
    ).fetchone()
    players = "(SELECT id FROM records WHERE kind = 'player')"
    db.execute("DROP TRIGGER ledger_is_never_changed")
    db.execute(
        "UPDATE ledger SET memo = 'Payment'"
        f" WHERE instr(memo, ' paid ') AND source IN {players} AND target IN {players}"
    )
    db.execute(trigger)


def _add_archive(db: sqlite3.Connection) -> None:
    for statement in (*history.TABLES, *ratings.TABLES, *mail.TABLES):
        db.execute(statement)


# A database's version is how many of these it has had, so only ever append. Each runs inside
# a transaction, which `executescript` would end.
MIGRATIONS: list[Callable[[sqlite3.Connection], None]] = [
    _create,
    _drop_gift_counts,
    _drop_names_from_payments,
    _add_archive,
]


def version_of(db: sqlite3.Connection, path: Path) -> int:
    """The version of a database that this release can use; 0 for an empty one."""
    (application,) = db.execute("PRAGMA application_id").fetchone()
    version: int = db.execute("PRAGMA user_version").fetchone()[0]
    if not (application or version or db.execute("SELECT 1 FROM sqlite_master").fetchone()):
        return 0
    if application != APPLICATION_ID or version < 1:
        raise StoreError(f"{path} is not a Tavern MOO database.")
    if version > len(MIGRATIONS):
        raise StoreError(
            f"{path} was written by a newer release: its format is {version},"
            f" and this release reads up to {len(MIGRATIONS)}."
        )
    return version


def migrate(db: sqlite3.Connection, version: int) -> None:
    for reached, migration in enumerate(MIGRATIONS[version:], start=version + 1):
        with db:
            db.execute("BEGIN IMMEDIATE")
            migration(db)
            db.execute(f"PRAGMA user_version = {reached}")
