"""What a sound program costs in CPU time, the server's and the worker's together."""

import time
from collections.abc import Callable, Iterator, Mapping
from functools import partial
from itertools import cycle
from pathlib import Path
from statistics import median

from attrs import frozen

from benchmarks.programs.workshop import BELL, Workshop, expect, make, workshop
from benchmarks.servers import Meter

MOST_MS = 2
# Few and slow enough to stay within the time that programs are allowed, so that none is refused.
LINES_IN_A_ROUND, PAUSE_SECONDS = 16, 0.002
SEATS = 8

_GAME = """def start(names):
    return turn({"names": names, "dice": [random.randint(1, 6) for name in names]}, 0, [])
def move(state, seat, command):
    said = [f"{state['names'][seat]} guesses {command.split()[1]}."]
    return turn(state, (seat + 1) % len(state["names"]), said)
def turn(state, seat, said):
    moves = [f"guess {total}" for total in range(8, 49)]
    prompt = f"You have a {state['dice'][seat]}."
    return {"state": state, "say": said, "moves": {seat: moves}, "prompt": {seat: prompt}}"""


@frozen
class Measure:
    name: str
    type_one: Callable[[], None]
    has_goal: bool = False


@frozen
class Cost:
    measure: Measure
    totals: list[float]  # In milliseconds, for each round.
    worker: float

    @property
    def met(self) -> bool:
        return not self.measure.has_goal or median(self.totals) <= MOST_MS


def measure_costs(folder: Path, rounds: int) -> list[Cost]:
    """Interleaved, so that a busy spell on the machine falls on every measure alike."""
    with workshop(folder) as shop:
        measures = list(_measures(shop))
        _, *taken = ([_sample(shop, each) for each in measures] for _ in range(1 + rounds))
    return [
        Cost(measure, [sum(each) for each in samples], median(worker for _, worker in samples))
        for measure, samples in zip(measures, zip(*taken, strict=True), strict=True)
    ]


def _measures(shop: Workshop) -> Iterator[Measure]:
    ada, bo, cy = map(shop.programmer, ("Ada", "Bo", "Cy"))
    make(ada, "bell", "ring", BELL)
    verbs: Mapping[str, Callable[[], None]] = {
        "`ring bell`, which counts and is saved": partial(expect, ada, "ring bell", "Dong number"),
        "`order tea from bartender`": partial(expect, bo, "order tea from bartender", "pot of tea"),
        "`say Tea, bartender`": partial(expect, cy, "say Tea, bartender", "slides you"),
    }
    yield from (Measure(name, type_one, has_goal=True) for name, type_one in verbs.items())
    yield Measure(f"A programmed game's move, at {SEATS} seats", _game(shop))
    yield Measure("No program: `say`", partial(expect, cy, "say Evening, all", "You say"))
    yield Measure("No program: `pay`, which is saved", partial(expect, bo, "pay Cy 1", "You pay"))


def _game(shop: Workshop) -> Callable[[], None]:
    host, *guests = seats = [shop.programmer(f"Pilot{number}") for number in range(SEATS)]
    make(host, "Hunch", "rules", _GAME, kind="board")
    for seat in seats:
        expect(seat, "downstairs", "The Cellar")
    host.type("drop hunch")
    host.type("setup hunch 0")
    for guest in guests:
        guest.type(f"join {host.name}")
    host.type("start")
    host.type("status")
    by_name = {seat.name: seat for seat in seats}
    turns = cycle(by_name[name] for name in host.state["seats"])
    return lambda: expect(next(turns), "guess 20", "guesses 20")


def _sample(shop: Workshop, measure: Measure) -> tuple[float, float]:
    """Milliseconds for each line: the server's, and the worker's."""
    workers = shop.workers()
    meters = (Meter((shop.server.process.pid,)), Meter(workers))
    before = [meter.cpu_seconds() for meter in meters]
    for _ in range(LINES_IN_A_ROUND):
        measure.type_one()
        time.sleep(PAUSE_SECONDS)
    if not workers or shop.workers() != workers:
        raise RuntimeError("The worker was missing or replaced, so its time is unknown.")
    server, worker = (
        (meter.cpu_seconds() - was) / LINES_IN_A_ROUND * 1000
        for meter, was in zip(meters, before, strict=True)
    )
    return server, worker
