"""The database of a running server."""

import sqlite3
from contextlib import ExitStack, closing
from pathlib import Path
from typing import Self

from moo.model.ledger import Transfer
from moo.model.world import Changes, CommitFailed, World, can_commit
from moo.store import files, rows, schema
from moo.store.errors import CommitUncertain, StoreError
from moo.store.history import StoredHistory
from moo.store.mail import StoredMail
from moo.store.ratings import StoredRatings

# Every player waits while a commit does, so it soon gives up on another writer.
_BUSY_SECONDS = 0.1
# A long audit makes the write-ahead log grow. It is cut back to this afterwards.
_LOG_BYTES = 16 * 1024 * 1024
# Of a bigger file, a start checks only what it loads, or it would slow with every game played.
CHECKED_WHOLE_BYTES = 32 * 1024 * 1024

# SQLite merges the two index scans and stops at the limit, however long the ledger is.
_LATEST_TRANSFERS = """
    SELECT id, at, source, target, amount, memo FROM ledger WHERE source = :account
    UNION ALL
    SELECT id, at, source, target, amount, memo FROM ledger WHERE target = :account
    ORDER BY id DESC LIMIT :most"""


class Store:
    def __init__(self, path: Path, db: sqlite3.Connection, held: ExitStack) -> None:
        self._path = path
        self._db = db
        self._held = held
        self.history, self.ratings, self.mail = StoredHistory(db), StoredRatings(db), StoredMail(db)

    @classmethod
    def open(cls, folder: Path) -> Self:
        """Take a data folder for this server alone, making or migrating it as needed."""
        path = folder / schema.FILE_NAME
        with files.explained(folder):
            folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            if (folder / files.UNFINISHED_NAME).exists():
                raise StoreError(f"{folder} is a backup that was never finished. Use another.")
        with ExitStack() as held, files.explained(path):
            held.enter_context(closing(files.lock(folder)))
            if not path.exists():
                _create(path)
            version = _inspect(path)
            db = sqlite3.connect(path, timeout=_BUSY_SECONDS, isolation_level=None)
            held.enter_context(closing(db))
            _configure(db, path)
            schema.migrate(db, version)
            return cls(path, db, held.pop_all())

    def close(self) -> None:
        self._held.close()

    def load(self) -> World:
        with files.explained(self._path):
            return rows.read(self._db)

    def commit(self, changes: Changes) -> None:
        is_probe = not (changes.records or changes.transfers or changes.writes)
        try:
            with self._db as db:
                db.execute("BEGIN IMMEDIATE")
                if is_probe:
                    db.execute("UPDATE probes SET count = count + 1")
                else:
                    self._write(changes)
        except Exception as error:  # Whatever the cause, the caller must undo these changes.
            # The next start would replay it from the log, unless another commit takes its place.
            if not is_probe and _may_be_logged(error) and not can_commit(self):
                raise CommitUncertain(str(error)) from error
            raise CommitFailed(str(error)) from error

    def _write(self, changes: Changes) -> None:
        rows.write(self._db, changes)
        for change in changes.writes:
            for part in (self.history, self.ratings, self.mail):
                part.write(change)

    def transfers(self, account: int, most: int) -> list[Transfer]:
        with files.explained(self._path):
            found = self._db.execute(_LATEST_TRANSFERS, {"account": account, "most": most})
            return [Transfer(*row[1:]) for row in found]


def _may_be_logged(error: Exception) -> bool:
    """Whether a failed commit may be whole in the write-ahead log, as when only its sync failed."""
    code: int = getattr(error, "sqlite_errorcode", sqlite3.SQLITE_OK)
    return code & 0xFF == sqlite3.SQLITE_IOERR and code != sqlite3.SQLITE_IOERR_WRITE


def _has_log(path: Path) -> bool:
    log = Path(f"{path}-wal")
    return log.exists() and log.stat().st_size > 0


def _create(path: Path) -> None:
    """It gets its name once it has a header, so that an empty file can only mean damage."""
    if _has_log(path):
        raise StoreError(f"{path} is missing, but {path.name}-wal is there. Restore a backup.")
    draft = path.with_suffix(".new")
    draft.unlink(missing_ok=True)
    draft.touch(mode=0o600)
    with closing(sqlite3.connect(draft, isolation_level=None)) as db:
        _configure(db, path)
    draft.rename(path)


def _inspect(path: Path) -> int:
    """The version of a sound database. Read-only, as even closing a writer can change a file."""
    with files.snapshot(path) as db:
        version = schema.version_of(db, path)
        size, (page_size,) = path.stat().st_size, db.execute("PRAGMA page_size").fetchone()
        # SQLite reads the lost part as zeros. With a log, it may be a checkpoint cut short.
        if size % page_size and not _has_log(path):
            raise StoreError(f"{path} is damaged: it ends in the middle of a page.")
        if version < len(schema.MIGRATIONS) or size <= CHECKED_WHOLE_BYTES:
            found = files.damage(db, thorough=False)
        else:
            found = files.damage_in(db, "records") or files.damage_in(db, "accounts")
        if found:
            raise StoreError(f"{path} is damaged: {found[0]}.")
        return version


def _configure(db: sqlite3.Connection, path: Path) -> None:
    if db.execute("PRAGMA journal_mode").fetchone() != ("wal",):
        # A journal left by a kill during the switch below would stop the next inspection.
        db.execute("PRAGMA journal_mode = OFF")
    if db.execute("PRAGMA journal_mode = WAL").fetchone() != ("wal",):
        raise StoreError(f"Cannot use {path}: its file system cannot keep a write-ahead log.")
    db.execute("PRAGMA synchronous = FULL")
    db.execute("PRAGMA fullfsync = ON")  # On macOS, a plain sync stops at the drive's cache.
    db.execute(f"PRAGMA journal_size_limit = {_LOG_BYTES}")
