"""Copying a data folder, whether or not a server is using it."""

import os
import sqlite3
import sys
from contextlib import ExitStack, closing
from pathlib import Path

from moo.store import files, schema
from moo.store.errors import StoreError


def back_up(folder: Path, target: Path) -> None:
    with files.saved_world(folder) as (db, _):
        if found := files.damage(db, thorough=True):
            raise StoreError(f"{folder / schema.FILE_NAME} is damaged: {found[0]}.")
        _write(db, target)


def _write(db: sqlite3.Connection, target: Path) -> None:
    """The copy takes the database's name only once it is whole and on disk."""
    unfinished = target / files.UNFINISHED_NAME
    with files.explained(target), ExitStack() as undo:
        if not target.exists():
            target.mkdir(mode=0o700, parents=True)
            undo.callback(target.rmdir)
        elif not target.is_dir() or any(target.iterdir()):
            raise StoreError(f"{target} already holds something. Name a new or empty folder.")
        unfinished.touch(mode=0o600, exist_ok=False)
        undo.callback(unfinished.unlink)
        _copy(db, unfinished)
        _sync(unfinished)
        unfinished.rename(target / schema.FILE_NAME)
        undo.pop_all()
        if sys.platform != "win32":
            _sync(target)
            _sync(target.resolve().parent)


def _copy(db: sqlite3.Connection, path: Path) -> None:
    with closing(sqlite3.connect(path, isolation_level=None)) as copy:
        copy.execute("PRAGMA journal_mode = OFF")
        db.backup(copy)
    # With no write-ahead log it stays one file, which can be read where nothing can be written.
    with closing(sqlite3.connect(path, isolation_level=None)) as copy:
        copy.execute("PRAGMA journal_mode = OFF")


def _sync(path: Path) -> None:
    descriptor = os.open(path, os.O_RDONLY if path.is_dir() else os.O_RDWR)
    try:
        os.fsync(descriptor)
    finally:
        os.close(descriptor)
