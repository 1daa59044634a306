"""How long others wait while ten programmers keep runaways going."""

import time
from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from itertools import cycle
from pathlib import Path
from statistics import quantiles

from attrs import Factory, define

from benchmarks.programs.workshop import BELL, Workshop, expect, make, workshop
from tests.support.client import SUFFIX, Client

PROGRAMMERS = 10
MOST_P99_MS = 100
BYSTANDER_PAUSE, INNOCENT_PAUSE = 0.005, 0.1  # In seconds, as are the next.
REFUSED_PAUSE = 0.02  # For a programmer who is out of time.
VOLLEY_PAUSE = 0.1  # In which programs get back all the time that they may have at once.

LOOP = "while True:\n    pass"
MEMORY = "hoard = []\nwhile True:\n    hoard.append('x' * 10_000)"
KILLED = "number = 7**2000000"  # One step, which only killing the worker can stop.
KINDS: Mapping[str, Sequence[str]] = {
    "Endless loops": (LOOP,),
    "Filling memory": (MEMORY,),
    "`7**2000000`": (KILLED,),
    "All three": (LOOP, MEMORY, KILLED),
}


@define
class Waits:
    """In milliseconds."""

    bystander: list[float] = Factory(list)
    innocent: list[float] = Factory(list)
    stopped: int = 0  # How many runs of a runaway were.
    workers: set[int] = Factory(set)

    @property
    def met(self) -> bool:
        return percentiles(self.bystander)[1] < MOST_P99_MS


def percentiles(times: Sequence[float]) -> tuple[float, float, float]:
    """The p50, the p99 and the longest."""
    cuts = quantiles(times, n=100, method="inclusive")
    return cuts[49], cuts[98], max(times)


class Runaway:
    def __init__(self, client: Client, source: str) -> None:
        self._client, self._first_line = client, source.splitlines()[0]
        self._is_off = False
        self.stopped = 0
        make(client, "engine", "crank", source)

    def fire(self) -> None:
        self._client.heard.clear()
        self._client.send("crank engine")

    def await_reply(self) -> None:
        self._client.read_until(lambda: SUFFIX in self._client.heard)
        reply = " ".join(self._client.heard)
        self._is_off = "off until" in reply
        if " failed" in reply:
            self.stopped += 1
        elif "Try again" in reply:
            time.sleep(REFUSED_PAUSE)
        elif not self._is_off:
            raise RuntimeError(f"A runaway was not stopped: {reply}")

    def switch_on(self) -> None:
        """By saving it again."""
        if self._is_off:
            self._client.type(f"@edit engine:crank 1 {self._first_line}")

    def keep_going(self, deadline: float) -> None:
        while time.monotonic() < deadline:
            self.fire()
            self.await_reply()
            self.switch_on()


class Trial:
    """The bystander times a saved `pay`, and the innocent a sound verb."""

    def __init__(self, shop: Workshop, sources: Sequence[str]) -> None:
        self._shop, self.waits = shop, Waits()
        self.runaways = [
            Runaway(shop.programmer(f"Pilot{number}"), source)
            for number, source in zip(range(PROGRAMMERS), cycle(sources))
        ]
        self._ada, self._bo = shop.server.create("Ada"), shop.programmer("Bo")
        expect(self._ada, "downstairs", "The Cellar")
        expect(self._bo, "snug", "The Snug")
        make(self._bo, "bell", "ring", BELL)

    def flat_out(self, threads: ThreadPoolExecutor, deadline: float) -> None:
        work = [threads.submit(each.keep_going, deadline) for each in self.runaways]
        work.append(threads.submit(_repeat, self._ring, INNOCENT_PAUSE, deadline))
        _repeat(self._pay, BYSTANDER_PAUSE, deadline)
        for each in work:
            each.result()

    def in_volleys(self, threads: ThreadPoolExecutor, deadline: float) -> None:
        """Only the lines that come just behind all ten are timed."""

        def volley() -> None:
            for each in self.runaways:
                each.fire()
            innocent = threads.submit(self._ring)
            self._pay()
            innocent.result()
            for each in self.runaways:
                each.await_reply()
                each.switch_on()

        _repeat(volley, VOLLEY_PAUSE, deadline)

    def _pay(self) -> None:
        self.waits.bystander.append(_timed(partial(expect, self._ada, "pay Bo 1", "You pay")))
        self.waits.workers.update(self._shop.workers())

    def _ring(self) -> None:
        self.waits.innocent.append(_timed(partial(expect, self._bo, "ring bell", "Dong number")))


def measure_waits(folder: Path, sources: Sequence[str], seconds: float, *, at_once: bool) -> Waits:
    """On a fresh server, where each programmer has all of their time still to spend."""
    with workshop(folder) as shop, ThreadPoolExecutor(PROGRAMMERS + 1) as threads:
        trial = Trial(shop, sources)
        (trial.in_volleys if at_once else trial.flat_out)(threads, time.monotonic() + seconds)
    trial.waits.stopped = sum(each.stopped for each in trial.runaways)
    if not all(each.stopped for each in trial.runaways):
        raise RuntimeError("A runaway never ran.")
    return trial.waits


def _timed(action: Callable[[], None]) -> float:
    began = time.perf_counter()
    action()
    return (time.perf_counter() - began) * 1000


def _repeat(action: Callable[[], None], pause: float, deadline: float) -> None:
    """At least twice, which percentiles need."""
    done = 0
    while done < 2 or time.monotonic() < deadline:
        action()
        time.sleep(pause)
        done += 1
