"""Each line in each situation, and the CPU time that it takes."""

import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from statistics import median
from typing import NamedTuple, TypeVar

from benchmarks.dearest.lines import Line, Shape, long_lines, ordinary_lines
from benchmarks.dearest.situations import Situation
from benchmarks.dearest.venue import Venue
from moo.net.telnet.transliteration import transliterated
from moo.sandbox.source import outline
from moo.text.wrapping import wrapped

T = TypeVar("T")


class Trial(NamedTuple):
    situation: Situation
    line: Line

    def run(self, venue: Venue, measure: Callable[[Callable[[], None]], T]) -> T:
        """Measures from the line's bytes to the last write that it causes."""
        with venue.borrowed(self.situation.player) as client:
            client.type(*self.situation.first)
            venue.forget_program_time()
            # These remember the latest lines, and nobody need type the same one twice.
            wrapped.cache_clear()
            transliterated.cache_clear()
            outline.cache_clear()
            return measure(partial(client.send, self.line.text.encode()))

    def __str__(self) -> str:
        return f"{self.situation.name}: {self.line}"


def trials(
    situations: Iterable[Situation], shapes: Sequence[Shape], sizes: Sequence[int]
) -> Iterator[Trial]:
    for situation in situations:
        short = ordinary_lines([*situation.forms, *situation.short_forms])
        for line in (*short, *long_lines(situation.forms, shapes, sizes)):
            yield Trial(situation, line)


def milliseconds(action: Callable[[], None]) -> float:
    before = time.thread_time()
    action()
    return (time.thread_time() - before) * 1000


def steady_milliseconds(venue: Venue, each: Sequence[Trial], rounds: int) -> dict[Trial, float]:
    """Medians, taken in turn, so that a busy spell on the machine falls on every line alike."""
    taken = [[trial.run(venue, milliseconds) for trial in each] for _ in range(rounds)]
    return dict(zip(each, map(median, zip(*taken, strict=True)), strict=True))
