"""Results and replays on disk."""

import sqlite3

from attrs import frozen
from cattrs import Converter
from msgspec import json

from moo.model.history import FinishedGame, GameFinished, LinesHeard
from moo.model.ledger import HOUSE
from moo.model.table import Identity

# Part of a migration, so never edited once released.
TABLES = (
    "CREATE TABLE results (number INTEGER PRIMARY KEY, body TEXT NOT NULL)",
    """CREATE TABLE results_of (
        player INTEGER, private INTEGER, number INTEGER, PRIMARY KEY (player, private, number)
    ) WITHOUT ROWID""",
    """CREATE TABLE replay_lines (
        board INTEGER, opened INTEGER, number INTEGER, line TEXT NOT NULL,
        PRIMARY KEY (board, opened, number)
    ) WITHOUT ROWID""",
    # The finished games whose lines are still there.
    """CREATE TABLE replays (
        number INTEGER PRIMARY KEY, at REAL NOT NULL,
        board INTEGER NOT NULL, opened INTEGER NOT NULL)""",
)

# With each result. More than one, so that a backlog shrinks.
_CLEARED_AT_ONCE = 3
MOST_LINES_CLEARED = 3000  # Of each, so that no game is long enough to stall a commit.
_NEWEST = 2**63 - 1

_LINE_COUNT = "SELECT coalesce(max(number), 0) FROM replay_lines WHERE board = ?1 AND opened = ?2"
_ADD_LINE = f"INSERT INTO replay_lines VALUES (?1, ?2, ({_LINE_COUNT}) + 1, ?3)"
_CLEAR_LINES = "DELETE FROM replay_lines WHERE board = ? AND opened = ? AND number > ?"
# SQLite merges the two index scans and stops at the limit.
_NUMBERS = """
    SELECT number FROM results_of WHERE player = :player AND private = 0 AND number < :before
    UNION ALL
    SELECT number FROM results_of
        WHERE :private AND player = :player AND private = 1 AND number < :before
    ORDER BY number DESC LIMIT :most"""

_converter = Converter(omit_if_default=True, detailed_validation=False)


@frozen
class StoredHistory:
    _db: sqlite3.Connection

    def write(self, change: object) -> None:
        if isinstance(change, LinesHeard):
            for line in change.lines:
                # A plug-in's stray surrogate would fail the commit, and everyone's with it.
                self._db.execute(_ADD_LINE, (*change.game, line.encode(errors="ignore").decode()))
        elif isinstance(change, GameFinished):
            self._add(change.game)
            self._clear_replays(change.keep_since)

    def _add(self, game: FinishedGame) -> None:
        db, body = self._db, json.encode(_converter.unstructure(game)).decode()
        number = db.execute("INSERT INTO results (body) VALUES (?)", (body,)).lastrowid
        db.executemany(
            "INSERT INTO results_of VALUES (?, ?, ?)",
            [(seat.player, game.private, number) for seat in game.seats if seat.player != HOUSE],
        )
        db.execute("INSERT INTO replays VALUES (?, ?, ?, ?)", (number, game.at, *game.identity))

    def _clear_replays(self, keep_since: float) -> None:
        db = self._db
        oldest = db.execute("SELECT * FROM replays ORDER BY number LIMIT ?", (_CLEARED_AT_ONCE,))
        for number, at, board, opened in oldest.fetchall():
            if at <= keep_since:
                kept = self.line_count((board, opened)) - MOST_LINES_CLEARED
                db.execute(_CLEAR_LINES, (board, opened, kept))
                if kept <= 0:
                    db.execute("DELETE FROM replays WHERE number = ?", (number,))

    def game(self, number: int) -> FinishedGame | None:
        query = "SELECT body FROM results WHERE number = ?"
        row = self._db.execute(query, (min(number, _NEWEST),)).fetchone()
        return _converter.structure(json.decode(row[0]), FinishedGame) if row else None

    def numbers(
        self, player: int, most: int, *, private: bool, before: int | None = None
    ) -> list[int]:
        asked = {"player": player, "most": most, "private": private, "before": before or _NEWEST}
        return [number for (number,) in self._db.execute(_NUMBERS, asked)]

    def line_count(self, game: Identity) -> int:
        count: int = self._db.execute(_LINE_COUNT, game).fetchone()[0]
        return count

    def lines(self, game: Identity, first: int, most: int) -> list[str]:
        found = self._db.execute(
            "SELECT line FROM replay_lines WHERE board = ? AND opened = ? AND number >= ?"
            " ORDER BY number LIMIT ?",
            (*game, first, most),
        )
        return [line for (line,) in found]
