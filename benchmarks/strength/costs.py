"""What an expert's decisions cost in time and memory. Exits with 1 if a goal is missed."""

import gc
import tracemalloc
from concurrent.futures import ProcessPoolExecutor
from random import Random
from statistics import quantiles
from time import thread_time
from typing import Any

from benchmarks.strength.arena import Strategy, computer, winners
from moo.games import discover
from moo.rules import View

DECISIONS = 3000  # At least, at each size of table.
MOST_SEATS = 12
MOST_MILLISECONDS = 5
MOST_MEBIBYTES = 20  # For all games together.


def _play(key: str, strategy: Strategy, decisions: int) -> None:
    game, seed, made = discover()[key], 0, 0

    def counted(view: View[Any, Any], random: Random) -> str:
        nonlocal made
        made += 1
        return strategy(view, random)

    for seats in (max(game.fewest_seats, 2), game.most_seats or MOST_SEATS):
        made = 0
        while made < decisions:
            winners(game, [counted] * seats, seed := seed + 1)


def milliseconds(key: str) -> list[float]:
    """Of CPU. The first decisions of a process read the tables."""
    expert, times = computer(discover()[key], "expert"), []

    def timed(view: View[Any, Any], random: Random) -> str:
        began = thread_time()
        command = expert(view, random)
        times.append((thread_time() - began) * 1000)
        return command

    gc.freeze()  # As the server does, so that no collection walks every module.
    _play(key, timed, DECISIONS)
    return times


def mebibytes(key: str) -> float:
    """What is still held after the decisions: tables and caches."""
    expert = computer(discover()[key], "expert")
    tracemalloc.start()
    _play(key, expert, DECISIONS // 3)
    gc.collect()
    return tracemalloc.get_traced_memory()[0] / 2**20


def main() -> int:
    print("| Game | p99, ms | Worst, ms | Memory, MiB |\n" + "| --- " * 4 + "|")
    worst = held = 0.0
    with ProcessPoolExecutor(1, max_tasks_per_child=1) as fresh:
        for key in discover():
            times, memory = (fresh.submit(milliseconds, key), fresh.submit(mebibytes, key))
            p99, most = quantiles(times.result(), n=100)[-1], max(times.result())
            print(f"| `{key}` | {p99:.2f} | {most:.1f} | {memory.result():.1f} |", flush=True)
            worst, held = max(worst, most), held + memory.result()
    return 0 if worst <= MOST_MILLISECONDS and held <= MOST_MEBIBYTES else 1


if __name__ == "__main__":
    raise SystemExit(main())
