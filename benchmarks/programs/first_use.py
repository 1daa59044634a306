"""What a server pays for programs before it has run one, and when it runs its first."""

import time
from pathlib import Path

from attrs import frozen

from benchmarks.programs.workshop import expect, workshop
from benchmarks.servers import Meter

# Among the world's programmed things, but setting none of them off.
_NO_PROGRAM = (
    ("look", "bartender"),
    ("say Evening, all", "You say"),
    ("look bartender", "four arms"),
    ("read noticeboard", "New here?"),
    ("snug", "Nim board"),
    ("rules nim", "matches"),
    ("open jar", "iron key"),
    ("out", "The Tavern"),
)


@frozen
class FirstUse:
    workers_before: int
    workers_after: int
    server_mib: float  # Added, as is the next.
    worker_mib: float
    milliseconds: float

    @property
    def met(self) -> bool:
        return self.workers_before == 0 < self.workers_after


def measure_first_use(folder: Path) -> FirstUse:
    with workshop(folder) as shop:
        ada, server = shop.server.create("Ada"), Meter((shop.server.process.pid,))
        for line, proof in _NO_PROGRAM:
            expect(ada, line, proof)
        workers, kib, began = shop.workers(), server.resident_kib(), time.perf_counter()
        expect(ada, "order tea from bartender", "pot of tea")
        milliseconds = (time.perf_counter() - began) * 1000
        added, worker = server.resident_kib() - kib, Meter(shop.workers()).resident_kib()
        return FirstUse(
            len(workers), len(shop.workers()), added / 1024, worker / 1024, milliseconds
        )
