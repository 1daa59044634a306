"""The server processes, and what the kernel says they have used."""

import re
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from attrs import frozen

from benchmarks.rooms import write_world
from tests.support.server import ROOT, Server


@frozen
class Running:
    pid: int
    port: int


@frozen
class Meter:
    """What a server's processes have used between them."""

    pids: tuple[int, ...]

    def cpu_seconds(self) -> float:
        """To the nanosecond, as a short sample needs. This is Linux's `clock_getcpuclockid`."""
        return sum(time.clock_gettime(~pid << 3 | 2) for pid in self.pids)

    def resident_kib(self) -> int:
        statuses = "".join(Path(f"/proc/{pid}/status").read_text() for pid in self.pids)
        return sum(map(int, re.findall(r"VmRSS:\s*(\d+)", statuses)))


@contextmanager
def tavern_server(folder: Path, rooms: int) -> Iterator[Running]:
    world = write_world(folder / "world", rooms)
    with Server(folder, {"content.world": str(world)}) as server:
        yield Running(server.process.pid, server.port)
        server.assert_books_balance()


@contextmanager
def bare_server() -> Iterator[Running]:
    command = [sys.executable, "-m", "benchmarks.bare"]
    with subprocess.Popen(command, cwd=ROOT, stdout=subprocess.PIPE) as process:
        try:
            assert process.stdout is not None
            yield Running(process.pid, int(process.stdout.readline()))
        finally:
            process.kill()
