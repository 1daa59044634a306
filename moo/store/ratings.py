"""Ratings on disk. No query reads more rows as more games are played."""

import json
import sqlite3
from collections.abc import Collection, Iterable
from math import inf

from attrs import astuple, frozen

from moo.model.archive import PlayerDeleted
from moo.model.ratings import GameRated, HeadToHead, Rating, Standing

# Part of a migration, so never edited once released.
TABLES: tuple[str, ...] = (
    """CREATE TABLE ratings (
        player INTEGER NOT NULL, game TEXT NOT NULL, mu REAL NOT NULL, sigma REAL NOT NULL,
        games INTEGER NOT NULL, days TEXT NOT NULL, points INTEGER NOT NULL, since INTEGER,
        PRIMARY KEY (player, game)) WITHOUT ROWID""",
    "CREATE INDEX leaders ON ratings (game, points DESC, player) WHERE since NOT NULL",
    """CREATE INDEX leaders_by_day ON ratings (game, since, points DESC, player)
        WHERE since NOT NULL""",
    # SQLite counts by walking, so a place is found from how many players have each rating, and
    # how many are in each band of 32. Both are kept by `since`, and under 0 for all time.
    """CREATE TABLE rating_counts (
        game TEXT NOT NULL, since INTEGER NOT NULL, width INTEGER NOT NULL, lowest INTEGER NOT NULL,
        players INTEGER NOT NULL, PRIMARY KEY (game, since, width, lowest)) WITHOUT ROWID""",
    """CREATE TRIGGER rating_is_counted AFTER INSERT ON ratings WHEN new.since NOT NULL BEGIN
        INSERT INTO rating_counts VALUES
            (new.game, 0, 1, new.points, 1), (new.game, new.since, 1, new.points, 1),
            (new.game, 0, 32, new.points & -32, 1), (new.game, new.since, 32, new.points & -32, 1)
            ON CONFLICT (game, since, width, lowest) DO UPDATE SET players = players + 1;
        END""",
    """CREATE TRIGGER rating_is_uncounted AFTER DELETE ON ratings WHEN old.since NOT NULL BEGIN
        UPDATE rating_counts SET players = players - 1
            WHERE game = old.game AND since IN (0, old.since) AND width IN (1, 32)
            AND lowest IN (old.points, old.points & -32) AND lowest = old.points & -width;
        DELETE FROM rating_counts
            WHERE game = old.game AND since IN (0, old.since) AND width IN (1, 32)
            AND lowest IN (old.points, old.points & -32) AND players = 0;
        END""",
    """CREATE TABLE head_to_heads (
        player INTEGER NOT NULL, rival INTEGER NOT NULL CHECK (player < rival), game TEXT NOT NULL,
        wins INTEGER NOT NULL, losses INTEGER NOT NULL, draws INTEGER NOT NULL,
        day INTEGER NOT NULL, games_that_day INTEGER NOT NULL,
        PRIMARY KEY (player, rival, game)) WITHOUT ROWID""",
    "CREATE INDEX head_to_heads_by_rival ON head_to_heads (rival)",
)

_PLAYERS = "(SELECT value FROM json_each(:players))"
_OF = f"""
    SELECT player, game, mu, sigma, games, days FROM ratings
    WHERE player IN {_PLAYERS} AND game = :game"""
_AMONG = f"""
    SELECT player, rival, game, wins, losses, draws, day, games_that_day FROM head_to_heads
    WHERE player IN {_PLAYERS} AND rival IN {_PLAYERS} AND game = :game"""
_TOP = """
    SELECT player, points FROM ratings INDEXED BY leaders WHERE game = ? AND since NOT NULL
    ORDER BY points DESC, player LIMIT ?"""
_TOP_OF_DAY = """
    SELECT player, points FROM ratings INDEXED BY leaders_by_day WHERE game = ? AND since = ?
    ORDER BY points DESC, player LIMIT ?"""
# The plus keeps SQLite from walking all of a game's leaders to find these few.
_RANKED = f"""
    SELECT player, points FROM ratings
    WHERE player IN {_PLAYERS} AND game = :game AND +since BETWEEN :first AND :last"""
_COUNTS = """
    SELECT total(players) FROM rating_counts
    WHERE game = :game AND since IN (SELECT value FROM json_each(:since)) AND lowest > :points"""
# Those in higher bands, and those who are higher in the same band.
_COUNT_ABOVE = f"""
    SELECT ({_COUNTS} AND width = 32) + ({_COUNTS} AND width = 1 AND lowest <= :points | 31)"""


@frozen
class StoredRatings:
    _db: sqlite3.Connection

    def write(self, change: object) -> None:
        """Inside the commit. It is given every write, and takes those that are its own."""
        if isinstance(change, GameRated):
            self._put(change)
        elif isinstance(change, PlayerDeleted):
            self._db.execute("DELETE FROM ratings WHERE player = ?", (change.player,))
            self._db.execute(
                "DELETE FROM head_to_heads WHERE player = ? OR rival = ?", (change.player,) * 2
            )

    def _put(self, rated: GameRated) -> None:
        # `REPLACE` would not run the trigger for the row that it deletes.
        self._db.executemany(
            "DELETE FROM ratings WHERE player = ? AND game = ?",
            [(rating.player, rating.game) for rating in rated.ratings],
        )
        self._db.executemany(
            "INSERT INTO ratings VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
            [
                (r.player, r.game, r.mu, r.sigma, r.games, json.dumps(r.days), r.points, r.since)
                for r in rated.ratings
            ],
        )
        self._db.executemany(
            "REPLACE INTO head_to_heads VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
            [astuple(pair, recurse=False) for pair in rated.head_to_heads],
        )

    def of(self, game: str, players: Collection[int]) -> list[Rating]:
        rows = self._db.execute(_OF, {"game": game, "players": json.dumps([*players])})
        return [
            Rating(player, game, mu, sigma, games, tuple(json.loads(days)))
            for player, game, mu, sigma, games, days in rows
        ]

    def among(self, game: str, players: Collection[int]) -> list[HeadToHead]:
        rows = self._db.execute(_AMONG, {"game": game, "players": json.dumps([*players])})
        return [HeadToHead(*row) for row in rows]

    def top(self, game: str, most: int, days: range | None) -> list[Standing]:
        if days is None:
            return self._db.execute(_TOP, (game, most)).fetchall()
        rows = (row for day in days for row in self._db.execute(_TOP_OF_DAY, (game, day, most)))
        return _best_first(rows)[:most]

    def ranked(self, game: str, players: Collection[int], days: range | None) -> list[Standing]:
        first, last = (0, inf) if days is None else (days[0], days[-1])
        asked = {"game": game, "players": json.dumps([*players]), "first": first, "last": last}
        return _best_first(self._db.execute(_RANKED, asked))

    def count_above(self, game: str, points: int, days: range | None) -> int:
        asked = {"game": game, "since": json.dumps([*(days or [0])]), "points": points}
        return int(self._db.execute(_COUNT_ABOVE, asked).fetchone()[0])


def _best_first(standings: Iterable[Standing]) -> list[Standing]:
    return sorted(standings, key=lambda standing: (-standing[1], standing[0]))
