"""What a command costs a server in CPU time."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import TypeAlias

from benchmarks import goals
from benchmarks.driver import Command, Crowd
from benchmarks.goals import Samples
from benchmarks.servers import Meter, bare_server, tavern_server

# For each measure, what takes one sample of it.
Samplers: TypeAlias = Mapping[str, Callable[[], float]]

ROOMS = PER_ROOM = 8

LOOK = (Command("look", proof="Exits"),)
SAY = (Command("say Anyone for a game of dice?", proof="You say"),)
DROP_AND_GET = (Command("drop board", proof="You drop"), Command("get board", proof="You pick up"))
TALK = {goals.LOOK: LOOK, goals.SAY: SAY}


def in_rounds(rounds: int, *groups: Samplers) -> list[Samples]:
    """Interleaved, so that a busy spell on the machine falls on every group alike."""
    taken: list[dict[str, list[float]]] = [{measure: [] for measure in group} for group in groups]
    measures = dict.fromkeys(measure for group in groups for measure in group)
    for _ in range(1 + rounds):
        for measure in measures:
            for group, samples in zip(groups, taken, strict=True):
                if measure in group:
                    samples[measure].append(group[measure]())
    # The first round is a warm-up.
    return [{measure: each[1:] for measure, each in samples.items()} for samples in taken]


@contextmanager
def on_tavern(folder: Path, seconds: float) -> Iterator[Samplers]:
    cycles = {**TALK, goals.DROP_AND_GET: DROP_AND_GET}
    with tavern_server(folder, ROOMS) as server, Crowd(server.port, ROOMS, PER_ROOM) as crowd:
        yield samplers(Meter((server.pid,)), crowd, cycles, seconds)


@contextmanager
def on_bare(seconds: float) -> Iterator[Samplers]:
    with bare_server() as server, Crowd(server.port, ROOMS, PER_ROOM) as crowd:
        yield samplers(Meter((server.pid,)), crowd, TALK, seconds)


def samplers(
    meter: Meter, crowd: Crowd, cycles: Mapping[str, Sequence[Command]], seconds: float
) -> Samplers:
    def microseconds_each(cycle: Sequence[Command]) -> float:
        before = meter.cpu_seconds()
        answered = crowd.repeat(cycle, seconds)
        return (meter.cpu_seconds() - before) / answered * 1e6

    return {measure: partial(microseconds_each, cycle) for measure, cycle in cycles.items()}
