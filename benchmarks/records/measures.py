"""A real server on each folder: how it starts, and how soon it answers."""

import re
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from statistics import median
from time import perf_counter
from urllib.request import urlopen

from benchmarks.records.archive import READER, RIVAL, Folders
from benchmarks.scale.figures import Figure
from benchmarks.servers import Meter
from tests.support.client import Client
from tests.support.server import Server

GOAL_MS = 5
NO_GROWTH = 1.1  # What is left to the noise of a start.
# Each line, and words that show it was answered in full.
LINES = {
    "history": "older games",
    f"history {RIVAL}": "older games",
    "leaders": "You are number",
    "leaders week": "You are number",
    "leaders club": "You are number",
    "leaders pig": "You are number",
    "leaders pig week": "You are number",
    "leaders pig club": "You are number",
    "stats": "Rated",
    f"stats vs {RIVAL}": "Your results against",
    "mail": "Pig at eight?",
    "mail 1": "Pig at eight?",
}
PAGES = ("leaders/", "leaders/week", "leaders/?club=Night+Owls")
OF_A_START = {"Start-up": "s", "Read from files at start-up": "MiB", "Memory after start-up": "MiB"}


def replies(folders: Folders, repeats: int) -> Iterator[Figure]:
    with _server(folders, folders.with_results) as server:
        reader = server.log_in(READER)
        for line, proof in LINES.items():
            ask = partial(_ask, reader, line, proof)
            yield _timed(f"`{line.replace(RIVAL, 'NAME')}`", ask, repeats, GOAL_MS)
        for page in PAGES:
            yield _timed(f"`/{page}`", partial(_fetch, server.url + page), repeats, None)


def starts(folders: Folders, rounds: int) -> Iterator[Figure]:
    """Each ratio is of two starts in a row, so that both meet the same noise."""
    both = (folders.without_results, folders.with_results)
    samples = [[_start(folders, folder) for folder in both] for _ in range(rounds)]
    for index, (name, unit) in enumerate(OF_A_START.items()):
        without, full = (median(pair[side][index] for pair in samples) for side in (0, 1))
        detail = f"{full:,.2f} {unit}, and {without:,.2f} with no results"
        ratio = median(second[index] / first[index] for first, second in samples)
        yield Figure(name, ratio, "times", NO_GROWTH, detail)


def _server(folders: Folders, folder: Path) -> Server:
    return Server(folder, {"content.world": str(folders.world)})


def _start(folders: Folders, folder: Path) -> tuple[float, float, float]:
    began = perf_counter()
    with _server(folders, folder) as server:
        seconds, pid = perf_counter() - began, server.process.pid
        [read] = re.findall(r"rchar: (\d+)", Path(f"/proc/{pid}/io").read_text())
        return seconds, int(read) / 2**20, Meter((pid,)).resident_kib() / 1024


def _ask(reader: Client, line: str, proof: str) -> None:
    if proof not in (reply := " ".join(reader.type(line))):
        raise RuntimeError(f"{line!r} was answered with {reply!r}")


def _fetch(url: str) -> None:
    with urlopen(url) as response:
        if b"<table" not in response.read():
            raise RuntimeError(f"{url} lists nobody")


def _timed(name: str, action: Callable[[], None], repeats: int, goal: float | None) -> Figure:
    """From sending to the end of the reply, so the client's time is in it too."""
    times = []
    for _ in range(repeats):
        began = perf_counter()
        action()
        times.append((perf_counter() - began) * 1000)
    return Figure(name, median(times), "ms", goal, f"the first took {times[0]:.1f}")
