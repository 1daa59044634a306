"""A server started on a population, and what its players type."""

import os
import random
import shutil
import signal
import sys
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from itertools import cycle, islice
from math import ceil
from pathlib import Path
from tempfile import TemporaryDirectory
from time import perf_counter

from benchmarks.scale.pacing import SUFFIX, Actor, Caller, Driver, Schedule, Script, Step
from benchmarks.scale.population import PER_ROOM, SEATS, Population, name_of
from benchmarks.servers import Meter
from moo.store.audit import audit
from moo.store.schema import FILE_NAME
from tests.support.client import PASSWORD
from tests.support.server import ROOT, Server

LOGINS_AT_ONCE = 50
MOVES_PER_ERRAND = 10


class Venue:
    def __init__(self, server: Server, driver: Driver, start_seconds: float) -> None:
        self.meter = Meter((server.process.pid,))
        self.driver = driver
        self.start_seconds = start_seconds
        self.tables: list[Actor] = []
        self._server = server
        self._callers: dict[int, Caller] = {}
        self._chance = random.Random(0)

    def signal_restart(self) -> None:
        self._server.process.send_signal(signal.SIGUSR2)

    def times_logged(self, words: str) -> int:
        return (self._server.folder / "server.log").read_text().count(words)

    def login(self, number: int) -> Actor:
        caller = self._callers[number] = self.driver.caller(self._server.port)
        return Actor("login", _log_in(caller, name_of(number)))

    def still_there(self, number: int) -> Actor:
        return Actor("check", _ask_credits(self._callers[number]))

    def admit(self, numbers: range) -> None:
        for first in range(0, len(numbers), LOGINS_AT_ONCE):
            group = numbers[first : first + LOGINS_AT_ONCE]
            self.driver.run((0, self.login(number)) for number in group)

    def fill(self, population: Population) -> None:
        """Log the regulars in, ready to play."""
        self.admit(population.regulars)
        errands = []
        for room, first in enumerate(population.regulars[::PER_ROOM]):
            numbers = range(first, first + PER_ROOM)
            self.tables.append(Actor("move", _roll([self._callers[n] for n in numbers[:SEATS]])))
            standing = [(self._callers[n], name_of(n)) for n in numbers[SEATS:]]
            errands.append(Actor("errand", _run_errands(standing, skipped=room)))
        # Each spell of play goes on dealing from where the last one stopped.
        self._next_table, self._next_errand = cycle(self.tables), cycle(errands)

    def play(self, rate: int, seconds: float) -> Schedule:
        """Moves at random moments, dealt to the tables in turn. Every venue gets the same ones."""
        moves = ceil(rate * seconds)
        actors = [
            *islice(self._next_table, moves),
            *islice(self._next_errand, moves // MOVES_PER_ERRAND),
        ]
        moments = [
            moment
            for count in (moves, len(actors) - moves)
            for moment in sorted(self._chance.uniform(0, seconds) for _ in range(count))
        ]
        return list(zip(moments, actors, strict=True))


@contextmanager
def open_venue(stored: Path, commit_delay: float = 0) -> Iterator[Venue]:
    """Runs on a copy of what `Population.write` stored, and audits the copy afterwards."""
    with TemporaryDirectory(dir=stored.parent) as name, closing(Driver()) as driver:
        data = shutil.copytree(stored / "data", Path(name, "moo-data"))
        with (data / FILE_NAME).open("rb") as copy:
            os.fsync(copy)  # Or the server's first checkpoint would pay for the copying.
        launcher = (sys.executable, "-m", "benchmarks.scale.launcher", str(commit_delay))
        program = ("env", f"PYTHONPATH={ROOT}", *launcher)
        began = perf_counter()
        with Server(Path(name), {"content.world": str(stored / "world")}, program) as server:
            yield Venue(server, driver, perf_counter() - began)
        if problems := audit(data).problems:
            raise RuntimeError(f"The audit failed: {problems[:3]}")


def _log_in(caller: Caller, name: str) -> Script:
    yield Step(caller, f"connect {name} {PASSWORD}\r\nSUFFIX {SUFFIX}\r\ncredits", b"Welcome back")


def _ask_credits(caller: Caller) -> Script:
    yield Step(caller, "credits", b"You have")


def _roll(seats: Sequence[Caller]) -> Script:
    """Nobody ever holds, so the game never ends."""
    for caller in cycle(seats):
        roll = Step(caller, "roll", b"You roll")
        while b"You roll 1 and bust" not in (yield roll):
            pass


def _run_errands(pair: Sequence[tuple[Caller, str]], skipped: int) -> Script:
    """Two who are not seated look, talk, and write and read the ledger."""
    steps = [
        step
        for (caller, _), (_, other) in zip(pair, reversed(pair), strict=True)
        for step in (
            Step(caller, "look", b"Exits"),
            Step(caller, "say Good luck.", b"You say"),
            Step(caller, f"pay {other} 1", b"You pay"),
            Step(caller, "statement", b"Latest first"),
        )
    ]
    for step in islice(cycle(steps), skipped % len(steps), None):
        _ = yield step
