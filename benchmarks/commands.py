"""What a command costs the server in CPU time, beside the bare server."""

from collections.abc import Sequence
from pathlib import Path

from benchmarks.driver import Command, Crowd
from benchmarks.report import Comparison
from benchmarks.servers import Running, bare_server, tavern_server

ROOMS = PER_ROOM = 8
GOAL = 5

LOOK = (Command("look", proof="Exits"),)
SAY = (Command("say Anyone for a game of dice?", proof="You say"),)
DROP_AND_GET = (Command("drop board", proof="You drop"), Command("get board", proof="You pick up"))


def compare(folder: Path, rounds: int, seconds: float = 1) -> list[Comparison]:
    with (
        tavern_server(folder, ROOMS) as ours,
        bare_server() as bare,
        Crowd(ours.port, ROOMS, PER_ROOM) as our_crowd,
        Crowd(bare.port, ROOMS, PER_ROOM) as bare_crowd,
    ):
        # Interleaved, so that a busy spell on the machine falls on both servers alike.
        measures = (
            (ours, our_crowd, LOOK),
            (bare, bare_crowd, LOOK),
            (ours, our_crowd, SAY),
            (bare, bare_crowd, SAY),
            (ours, our_crowd, DROP_AND_GET),
        )
        _warm_up, *taken = (
            [_microseconds_each(server, crowd, cycle, seconds) for server, crowd, cycle in measures]
            for _ in range(1 + rounds)
        )
    look, bare_look, say, bare_say, drop_and_get = zip(*taken, strict=True)
    return [
        Comparison("`look`", "us", look, bare_look, GOAL),
        Comparison("`say`", "us", say, bare_say, GOAL),
        Comparison("`drop` and `get`, against bare `say`", "us", drop_and_get, bare_say),
    ]


def _microseconds_each(
    server: Running, crowd: Crowd, cycle: Sequence[Command], seconds: float
) -> float:
    before = server.cpu_seconds()
    answered = crowd.repeat(cycle, seconds)
    return (server.cpu_seconds() - before) / answered * 1e6
