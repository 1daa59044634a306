"""What a server needs before anyone plays: memory for each player, and time to start."""

import socket
import time
from collections.abc import Iterator
from contextlib import AbstractContextManager, ExitStack, contextmanager, suppress
from pathlib import Path

from benchmarks.commands import LOOK, PER_ROOM, ROOMS, SAY
from benchmarks.driver import Crowd
from benchmarks.servers import Meter, Running
from tests.support.server import Server

CROWDS = 48
_MOST_SECONDS_TO_START = 120


def kib_for_each_player(server: AbstractContextManager[Running], crowds: int = CROWDS) -> float:
    """The server needs rooms for one crowd more: the first pays for all that is done only once."""
    with server as running, ExitStack() as online:
        meter = Meter((running.pid,))
        arriving = (
            online.enter_context(Crowd(running.port, ROOMS, PER_ROOM, first_room=number * ROOMS))
            for number in range(1 + crowds)
        )
        settle(next(arriving))
        before = meter.resident_kib()
        players = sum(map(settle, arriving))
        return (meter.resident_kib() - before) / players


def settle(crowd: Crowd) -> int:
    """Everyone looks and talks. Returns how many they are."""
    crowd.repeat(LOOK + SAY, seconds=0)
    return len(crowd.numbers)


def milliseconds_to_banner(server: AbstractContextManager[Running]) -> float:
    began = time.monotonic()
    with server as running:
        await_banner(running.port)
        return (time.monotonic() - began) * 1000


@contextmanager
def stock_server(folder: Path) -> Iterator[Running]:
    """With the world and the help that are shipped."""
    with Server(folder) as server:
        yield Running(server.process.pid, server.port)


def await_banner(port: int) -> None:
    """A connection made during start-up may never be greeted, so a silent one is made anew."""
    deadline = time.monotonic() + _MOST_SECONDS_TO_START
    while time.monotonic() < deadline:
        with suppress(OSError), socket.create_connection(("127.0.0.1", port), 0.5) as connection:
            heard = b""
            while more := connection.recv(4096):
                if b"Welcome" in (heard := heard + more):
                    return
        time.sleep(0.01)
    raise TimeoutError(f"No banner came from port {port}.")
