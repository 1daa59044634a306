"""What a bid costs the server in CPU time at a huge liar's dice table, with GMCP at every seat."""

import time
from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path

from benchmarks.commands import Samplers
from benchmarks.driver import Command, Crowd, name_of
from benchmarks.rooms import write_world
from benchmarks.servers import Meter
from moo.app.state_pacer import PACE_SECONDS
from moo.gamekit.bidding.state import USUAL_DICE
from tests.support.server import Server

PACES = {"Ten in a second": 10, "One in a second": 1}


class BigTable:
    """Past its first round, so that each state also carries the cups that were last lifted."""

    def __init__(self, crowd: Crowd, meter: Meter) -> None:
        self._crowd, self._meter = crowd, meter
        host, *guests = crowd.numbers
        crowd.run({host: [Command("drop board", "You drop"), Command("setup 0", "You set up")]})
        # One at a time, so that each takes the seat of their number.
        for guest in guests:
            crowd.run({guest: [Command("join", "You join")]})
        crowd.run({host: [Command("start", " begins ")]})
        self._bidders = deque(crowd.numbers)  # The first is on turn.
        self._end_round()

    def microseconds_each(self, bids: int) -> float:
        """From a quiet table, until every seat has been sent the state of the last bid."""
        if self._sixes + bids >= self._dice:
            self._end_round()
        time.sleep(max(self._quiet_since + 1.1 * PACE_SECONDS - time.monotonic(), 0))
        before = self._meter.cpu_seconds()
        for _ in range(bids - 1):
            self._crowd.run(self._bid(self._sixes + 1))
        last = self._sixes + 1
        self._until_all_hear(self._bid(last), f'"bid":{{"count":{last},')
        return (self._meter.cpu_seconds() - before) / bids * 1e6

    @property
    def _dice(self) -> int:
        return USUAL_DICE * len(self._bidders)

    def _bid(self, sixes: int) -> dict[int, list[Command]]:
        self._sixes = sixes
        self._bidders.rotate(-1)
        return {self._bidders[-1]: [Command(f"bid {sixes} 6", "You bid")]}

    def _end_round(self) -> None:
        """With a bid that every die is a six, which is called."""
        self._crowd.run(self._bid(self._dice))
        call = {self._bidders[0]: [Command("liar", "You call")]}
        self._until_all_hear(call, f'"loser":"{name_of(self._bidders.pop())}"')
        self._sixes = 0

    def _until_all_hear(self, script: dict[int, list[Command]], text: str) -> None:
        self._crowd.run_until_all_hear(script, text)
        self._quiet_since = time.monotonic()


@contextmanager
def on_tavern(folder: Path, seats: int) -> Iterator[Samplers]:
    world = write_world(folder / "world", rooms=1)
    settings = {"content.world": str(world), "tables.turn_seconds": 86_400}
    with Server(folder, settings) as server, Crowd(server.port, 1, seats, gmcp=True) as crowd:
        table = BigTable(crowd, Meter((server.process.pid,)))
        yield {pace: partial(table.microseconds_each, bids) for pace, bids in PACES.items()}
        server.assert_books_balance()
