"""The files of a data folder: locking it, reading it safely, and naming what went wrong."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from moo.store import schema
from moo.store.errors import InUse, StoreError

LOCK_NAME = "server.lock"
UNFINISHED_NAME = "unfinished-backup"
_HEADER_BYTES = 100


@contextmanager
def explained(path: Path) -> Iterator[None]:
    """Turn a failure of the disk or of SQLite into a `StoreError`."""
    try:
        yield
    except OSError as error:
        raise StoreError(f"Cannot use {path}: {error.strerror}.") from error
    except sqlite3.OperationalError as error:
        raise StoreError(f"Cannot use {path}: {error}.") from error
    except sqlite3.DatabaseError as error:
        raise StoreError(f"{path} is damaged: {error}.") from error


def lock(folder: Path) -> sqlite3.Connection:
    """Keep other servers out until the result is closed, or this process ends in any way."""
    with explained(folder / LOCK_NAME):
        holder = sqlite3.connect(folder / LOCK_NAME, timeout=0, isolation_level=None)
        try:
            holder.execute("PRAGMA journal_mode = OFF")
            holder.execute("BEGIN EXCLUSIVE")
        except sqlite3.Error as error:
            holder.close()
            if error.sqlite_errorcode == sqlite3.SQLITE_BUSY:
                raise InUse(f"The data folder {folder} is in use by another server.") from None
            raise
    return holder


@contextmanager
def snapshot(path: Path) -> Iterator[sqlite3.Connection]:
    """The database at one moment, whatever a server commits meanwhile. It cannot be written."""
    with explained(path):
        # SQLite would take an empty file for a new database, and delete its write-ahead log.
        if path.stat().st_size < _HEADER_BYTES:
            raise StoreError(f"{path} is damaged: it is too short to be a database.")
    uri = f"{path.resolve().as_uri()}?mode=ro"
    with explained(path), closing(sqlite3.connect(uri, uri=True, isolation_level=None)) as db:
        db.execute("BEGIN")
        yield db


@contextmanager
def saved_world(folder: Path) -> Iterator[tuple[sqlite3.Connection, int]]:
    """A snapshot of a folder that must already hold a world, and the version of its format."""
    path = folder / schema.FILE_NAME
    missing = StoreError(f"There is no Tavern MOO database in {folder}.")
    with explained(folder):
        if not path.is_file():
            raise missing
    with snapshot(path) as db:
        if not (version := schema.version_of(db, path)):
            raise missing
        yield db, version


def damage(db: sqlite3.Connection, *, thorough: bool) -> list[str]:
    """What SQLite finds wrong. Only the thorough check compares indexes with their tables."""
    rows = db.execute("PRAGMA integrity_check(10)" if thorough else "PRAGMA quick_check(1)")
    return _findings(rows)


def damage_in(db: sqlite3.Connection, table: str) -> list[str]:
    return _findings(db.execute(f"PRAGMA quick_check({table})"))


def _findings(rows: sqlite3.Cursor) -> list[str]:
    return [finding.splitlines()[-1] for (finding,) in rows if finding != "ok"]
