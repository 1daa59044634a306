"""What a saved move costs the server in CPU time, in each game.

Moves are chosen from the state in the database. So no seat needs GMCP or a script for its game,
and a move counts only once it is seen to have been saved.
"""

import json
import sqlite3
import sys
import time
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from functools import partial
from pathlib import Path
from random import Random
from typing import Any

from benchmarks.commands import Samplers
from benchmarks.driver import Command, Crowd, name_of
from benchmarks.rooms import write_world
from benchmarks.servers import Meter
from moo.games import discover
from moo.rules.game import AnyGame
from moo.rules.match import Match
from moo.store.schema import FILE_NAME
from moo.text.english import capitalised
from tests.support.server import ROOT, RUN_SERVER, Server

TABLES = 8
MOST_SEATS = 8

_UNRECORDED = ("env", f"PYTHONPATH={ROOT}", sys.executable, "-m", "benchmarks.unrecorded")
_BOARD = """
[goods.{key}-kit]
name = "kit{number} board"
description = "A board."
price = 50
game = "{key}"
starter = true
"""
_HOSTED_BY = """
    SELECT id FROM records WHERE kind = 'table' AND json_extract(body, '$.chairs[0].name') = ?"""


class Tables:
    """Full tables of one game, each in its own room and with one move in flight."""

    def __init__(
        self, game: AnyGame, board: str, crowd: Crowd, db: sqlite3.Connection, gmcp: bool
    ) -> None:
        self._game, self._crowd, self._db = game, crowd, db
        self._proof = "Table.State" if gmcp else ""
        self._chance = Random(0)
        self._seats = seats_at(game)
        self._boards: dict[int, int] = {}  # By the host's number.
        for host in crowd.numbers[:: self._seats]:
            crowd.run({host: [Command(f"drop {board}", proof="You drop")]})
            self._begin(host)
            [(self._boards[host],)] = db.execute(_HOSTED_BY, [name_of(host)])

    def microseconds_each(self, meter: Meter, seconds: float) -> float:
        deadline, spent, moves = time.monotonic() + seconds, 0.0, 0
        while not moves or time.monotonic() < deadline:
            tables = {host: self._running(host) for host in self._boards}
            chosen = {host: self._choose(table) for host, table in tables.items()}
            scripts = {
                host + seat: [Command(line, self._proof)] for host, (seat, line) in chosen.items()
            }
            before = meter.cpu_seconds()
            moves += self._crowd.run(scripts)
            spent += meter.cpu_seconds() - before
            for host, table in tables.items():
                if self._saved(host)["step"] == table["step"]:
                    raise RuntimeError(f"{self._game.key} did not save {chosen[host][1]!r}")
        return spent / moves * 1e6

    def _begin(self, host: int) -> None:
        self._crowd.run({host: [Command("setup 1", proof="You set up")]})
        # One at a time, so that each takes the seat of their number.
        for guest in range(host + 1, host + self._seats):
            self._crowd.run({guest: [Command("join", proof="You join")]})
        self._crowd.run({host: [Command("start", proof=" begins ")]})

    def _saved(self, host: int) -> Any:
        query = "SELECT body FROM records WHERE kind = 'table' AND id = ?"
        [(body,)] = self._db.execute(query, [self._boards[host]])
        return json.loads(body)

    def _running(self, host: int) -> Any:
        while (table := self._saved(host))["phase"] != "playing":
            self._begin(host)
        return table

    def _choose(self, table: Any) -> tuple[int, str]:
        names = tuple(occupant["name"] for occupant in table["chairs"])
        match = Match.load(self._game, names, table["saved"])
        seat = self._chance.choice(match.waiting_on)
        return seat, self._game.advise(match.view(seat), "normal", self._chance).command


def seats_at(game: AnyGame) -> int:
    return min(game.most_seats or MOST_SEATS, MOST_SEATS)


@contextmanager
def on_tavern(
    folder: Path, seconds: float, gmcp: bool, tables: int = TABLES, recorded: bool = True
) -> Iterator[Samplers]:
    # The fewest seats first, so that no two crowds share a player's number.
    games = sorted(discover().values(), key=seats_at)
    world = write_world(folder / "world", len(games) * tables)
    boards = (_BOARD.format(key=game.key, number=number) for number, game in enumerate(games))
    (world / "boards.toml").write_text("".join(boards))
    # Tables stand idle between their samples, and must not be timed out.
    settings = {"content.world": str(world), "tables.turn_seconds": 86_400}
    program = RUN_SERVER if recorded else _UNRECORDED
    with Server(folder, settings, program) as server, ExitStack() as stack:
        uri = f"{(folder / 'moo-data' / FILE_NAME).resolve().as_uri()}?mode=ro"
        db = stack.enter_context(closing(sqlite3.connect(uri, uri=True)))
        meter, samplers = Meter((server.process.pid,)), {}
        for number, game in enumerate(games):
            crowd = Crowd(server.port, tables, seats_at(game), number * tables, gmcp)
            playing = Tables(game, f"kit{number}", stack.enter_context(crowd), db, gmcp)
            name = f"{capitalised(game.title)}, {seats_at(game)} seats"
            samplers[name] = partial(playing.microseconds_each, meter, seconds)
        yield samplers
        server.assert_books_balance()
