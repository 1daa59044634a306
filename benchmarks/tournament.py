"""The longest stall in a tournament of 256, over real sockets, with GMCP at every seat."""

import re
import socket
import sys
import time
from argparse import ArgumentParser
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing
from pathlib import Path
from random import Random
from selectors import EVENT_READ, DefaultSelector
from tempfile import TemporaryDirectory

from attrs import frozen

from benchmarks import report
from benchmarks.driver import name_of
from moo.tables.tournaments.entries import MOST_ENTRANTS
from tests.support.client import PASSWORD
from tests.support.server import ROOT, Server

MOST_STALL_MS = 50
MOST_SECONDS = 300  # For any one stage.
FEE = 10
REACTION_SECONDS = 2  # Each player answers a call within this, at random.
_AT_ONCE = "all typing at once"
FORMS = {
    "Pig knockout": "pig target=20",
    f"Pig knockout, {_AT_ONCE}": "pig target=20",
    "Hold'em series of 2, tables of 8": "holdem series 2 tables of 8 hands=1",
    "Pig knockout, cancelled in round 1": "pig target=1000",
}
_DO_GMCP = b"\xff\xfd\xc9"
_GMCP = re.compile(rb"\xff\xfa.*?\xff\xf0", re.DOTALL)


@frozen
class Stage:
    name: str
    began: float
    ended: float


class Entrants:
    """Each says `ready` when called, and has autoplay play their seat."""

    def __init__(self, port: int, count: int) -> None:
        self._sockets = [socket.create_connection(("127.0.0.1", port)) for _ in range(count)]
        self._unread = [b""] * count
        self._due: list[tuple[float, int, str]] = []
        self._chance = Random(0)
        self._selector = DefaultSelector()
        self.plays = True
        self.reaction_seconds: float = REACTION_SECONDS
        for number, each in enumerate(self._sockets):
            self._selector.register(each, EVENT_READ, number)
            each.sendall(_DO_GMCP)
        self.all_type(lambda number: f"create {name_of(number)} {PASSWORD}")
        self.until_all_hear("Welcome, ")

    def close(self) -> None:
        self._selector.close()
        for each in self._sockets:
            each.close()

    def type(self, number: int, line: str) -> None:
        self._sockets[number].sendall(f"{line}\r\n".encode())

    def all_type(self, line: Callable[[int], str], first: int = 0) -> None:
        for number in range(first, len(self._sockets)):
            self._react(number, line(number))

    def until_all_hear(self, pattern: str) -> None:
        waiting, deadline = set(range(len(self._sockets))), time.monotonic() + MOST_SECONDS
        while waiting:
            if (now := time.monotonic()) > deadline:
                raise TimeoutError(f"{len(waiting)} players never heard {pattern!r}.")
            while self._due and self._due[0][0] <= now:
                self.type(*self._due.pop(0)[1:])
            for key, _ in self._selector.select(0.002):
                if re.search(pattern, self._read(key.data)):
                    waiting.discard(key.data)

    def _react(self, number: int, line: str) -> None:
        self._due.append(
            (time.monotonic() + self._chance.uniform(0, self.reaction_seconds), number, line)
        )
        self._due.sort()

    def _read(self, number: int) -> str:
        if not (data := self._sockets[number].recv(1 << 20)):
            raise ConnectionError("The server hung up.")
        lines, _, self._unread[number] = _GMCP.sub(b"", self._unread[number] + data).rpartition(
            b"\n"
        )
        heard = lines.decode(errors="replace")
        if "Type ready" in heard:
            self._react(number, "ready")
        if self.plays and " begins, with " in heard:
            self._react(number, "autoplay on")
        return heard


def play(entrants: Entrants, terms: str, *, cancelled: bool) -> Iterator[Stage]:
    began, host = time.monotonic(), name_of(0)
    entrants.plays = not cancelled
    entrants.type(0, f"tournament new {terms} for {FEE} pause=0")
    entrants.until_all_hear(" opens? a ")
    entrants.all_type(lambda _: f"tournament join {host}", first=1)
    entrants.type(0, "credits")
    entrants.until_all_hear("You enter |more in the pot")
    yield Stage("entries", began, began := time.monotonic())
    entrants.type(0, "tournament start")
    if cancelled:
        entrants.until_all_hear(" begins, with ")
        entrants.type(0, "tournament cancel")
    entrants.until_all_hear(
        "its tournament has ended" if cancelled else r" (wins?|share) the .*, and \d"
    )
    yield Stage("play", began, time.monotonic())


def longest_batches(folder: Path, count: int) -> list[tuple[str, float, float, float]]:
    """For each stage, its seconds, and its longest batch in ms by the clock and of CPU time."""
    program = ("env", f"PYTHONPATH={ROOT}", sys.executable, "-m", "benchmarks.timed_batches")
    stages: dict[str, Stage] = {}
    with ExitStack() as stack:
        server = stack.enter_context(Server(folder, program=program))
        entrants = stack.enter_context(closing(Entrants(server.port, count)))
        for form, terms in FORMS.items():
            entrants.reaction_seconds = 0 if _AT_ONCE in form else REACTION_SECONDS
            for stage in play(entrants, terms, cancelled="cancelled" in form):
                stages[f"{form}: {stage.name}"] = stage
        server.assert_books_balance()
    lines = (folder / "batches.txt").read_text().splitlines()
    batches = [tuple(map(float, line.split())) for line in lines]
    rows = []
    for name, stage in stages.items():
        own = [batch for batch in batches if stage.began <= batch[0] <= stage.ended]
        clock, cpu = (1000 * max(batch[column] for batch in own) for column in (1, 2))
        rows.append((name, stage.ended - stage.began, clock, cpu))
    return rows


def main() -> int:
    ArgumentParser(prog="python -m benchmarks.tournament", description=__doc__).parse_args()
    print(report.machine(), flush=True)
    with TemporaryDirectory() as folder:
        rows = longest_batches(Path(folder), MOST_ENTRANTS)
    heads = (f"{MOST_ENTRANTS} players", "Took", "Longest stall", "Most CPU time in a batch")
    cells = (
        (name, f"{s:.0f} s", f"{clock:.0f} ms", f"{cpu:.0f} ms") for name, s, clock, cpu in rows
    )
    # Lines that arrive in the same instant share a batch, whatever the command.
    missed = any(clock > MOST_STALL_MS for name, _, clock, _ in rows if _AT_ONCE not in name)
    print(f"\n{report.markdown(heads, cells)}\n")
    verdict = "MISSED" if missed else "met"
    print(f"Goal: no stall over {MOST_STALL_MS} ms, except with {_AT_ONCE}: {verdict}.")
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())
