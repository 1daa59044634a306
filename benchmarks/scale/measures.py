"""The measures. Each starts its own server, so any may be run alone."""

from collections.abc import Callable, Iterator
from functools import cached_property
from pathlib import Path
from statistics import median
from time import perf_counter, process_time

from attrs import frozen

from benchmarks.scale.figures import Figure, move_ms, spread
from benchmarks.scale.pacing import Answer, Schedule
from benchmarks.scale.population import PER_ROOM, Population
from benchmarks.scale.venue import Venue, open_venue

MOST_GROWTH = 1.3
COMMIT_DELAY = 0.01
MOST_COMMITS_WAITED = 10
MOST_SLOWING = 3
MOST_PAUSE = 2
SMALL_ROOMS = 8
MOVES_FLAT_OUT = 20  # For each table.


@frozen
class Bench:
    folder: Path
    thousand: int = 1000  # Every count is a multiple of this, so less is a smaller trial.
    seconds: float = 5  # Of one spell of play.
    rounds: int = 5

    @property
    def big(self) -> Population:
        return Population(self.thousand, 100 * self.thousand, latecomers=self.thousand)

    @cached_property
    def big_folder(self) -> Path:
        return self.store("big", self.big)

    def store(self, name: str, population: Population) -> Path:
        population.write(self.folder / name)
        return self.folder / name

    def play(self, venue: Venue, spells: int = 1) -> Schedule:
        return venue.play(self.thousand, self.seconds * spells)


@frozen
class Spell:
    """A schedule that has been run, and what it took in seconds."""

    answers: list[Answer]
    elapsed: float
    server_cpu: float
    driver_cpu: float

    @classmethod
    def of(cls, venue: Venue, schedule: Schedule) -> "Spell":
        clocks = (perf_counter, venue.meter.cpu_seconds, process_time)
        before = [clock() for clock in clocks]
        answers = venue.driver.run(schedule)
        return cls(answers, *(clock() - then for clock, then in zip(clocks, before, strict=True)))

    @property
    def rate(self) -> float:
        return len(self.answers) / self.elapsed

    @property
    def microseconds_each(self) -> float:
        return self.server_cpu / len(self.answers) * 1e6

    @property
    def load(self) -> str:
        server, driver = self.server_cpu / self.elapsed, self.driver_cpu / self.elapsed
        return f"server {server:.0%} of a core, driver {driver:.0%}"


def world(bench: Bench) -> Iterator[Figure]:
    rooms = min(SMALL_ROOMS, bench.thousand)
    few = Population(rooms, rooms * PER_ROOM)
    with open_venue(bench.store("small", few)) as small, open_venue(bench.big_folder) as big:
        empty_kib = big.meter.resident_kib()
        small.fill(few)
        big.fill(bench.big)
        # Interleaved, so that a busy spell on the machine falls on both servers alike.
        _warm_up, *rounds = (
            [Spell.of(venue, bench.play(venue)) for venue in (small, big)]
            for _ in range(1 + bench.rounds)
        )
        full_kib = big.meter.resident_kib()
    for name, spells in zip(("Small world", "Big world"), zip(*rounds, strict=True), strict=True):
        answers = [answer for spell in spells for answer in spell.answers]
        cost = median(spell.microseconds_each for spell in spells)
        yield Figure(f"{name}: CPU for a command", cost, "us", detail=spells[-1].load)
        yield Figure(f"{name}: p50 of a move", move_ms(answers, 50), "ms")
        yield Figure(f"{name}: p99 of a move", move_ms(answers, 99), "ms")
    growth = [ours.server_cpu / base.server_cpu for base, ours in rounds]
    yield Figure("Big against small: CPU", median(growth), "times", MOST_GROWTH, spread(growth))
    yield Figure("Big world: start-up", big.start_seconds, "s")
    yield Figure("Big world: memory with nobody online", empty_kib / 1024, "MiB")
    each = f"{(full_kib - empty_kib) / len(bench.big.regulars):.1f} KiB more for each online"
    yield Figure("Big world: memory in play", full_kib / 1024, "MiB", detail=each)


def disk(bench: Bench) -> Iterator[Figure]:
    with open_venue(bench.big_folder, COMMIT_DELAY) as venue:
        venue.fill(bench.big)
        spell = Spell.of(venue, bench.play(venue, spells=3))
    served = f"all {len(spell.answers):,} commands served"
    goal = MOST_COMMITS_WAITED * COMMIT_DELAY * 1000
    yield Figure("Slow disk: p50 of a move", move_ms(spell.answers, 50), "ms", detail=spell.load)
    yield Figure("Slow disk: p99 of a move", move_ms(spell.answers, 99), "ms", goal, served)


def crowd(bench: Bench) -> Iterator[Figure]:
    count = bench.thousand
    stored = bench.store("crowd", Population(1, 5 * count, playing=False))

    def costs_by_fifth() -> Iterator[float]:
        with open_venue(stored) as venue:
            for first in range(0, 5 * count, count):
                before = venue.meter.cpu_seconds()
                venue.admit(range(first, first + count))
                yield (venue.meter.cpu_seconds() - before) / count * 1e6

    rounds = [list(costs_by_fifth()) for _ in range(bench.rounds)]
    _, second, _, _, last = zip(*rounds, strict=True)
    growth = [late / early for early, late in zip(second, last, strict=True)]
    yield Figure(f"One room: CPU for an arrival, second {count:,}", median(second), "us")
    yield Figure(f"One room: CPU for an arrival, last {count:,}", median(last), "us")
    name = "One room: last against second"
    yield Figure(name, median(growth), "times", MOST_GROWTH, spread(growth))


def upgrade(bench: Bench) -> Iterator[Figure]:
    """The driver raises if anyone is dropped, or if any line goes unanswered."""
    population = Population(bench.thousand // 2, 5 * bench.thousand)
    with open_venue(bench.store("upgrade", population)) as venue:
        venue.fill(population)
        logins, answers = venue.times_logged(" connected from "), []
        venue.signal_restart()
        while venue.times_logged(" started with ") < 2:
            if venue.times_logged("The restart is refused"):
                raise RuntimeError("The restart was refused.")
            answers += venue.driver.run(venue.play(population.rooms, bench.seconds))
        venue.driver.run((0, venue.still_there(number)) for number in population.regulars)
        logins = venue.times_logged(" connected from ") - logins
    pause = move_ms(answers, 100) / 1000
    detail = f"{pause:.1f} s against {venue.start_seconds:.1f} s"
    name = "Upgrade: the longest wait for a move, against start-up"
    yield Figure(name, pause / venue.start_seconds, "times", MOST_PAUSE, detail)
    kept = f"all {len(population.regulars):,} kept, and all {len(answers):,} lines answered"
    yield Figure("Upgrade: passwords checked again", logins, "logins", 0, kept)


def restart(bench: Bench) -> Iterator[Figure]:
    spells, late = 3, bench.big.late
    with open_venue(bench.big_folder) as venue:
        venue.fill(bench.big)
        venue.driver.run(bench.play(venue))
        usual = move_ms(venue.driver.run(bench.play(venue, spells)), 99)
        gap = bench.seconds / 5 / len(late)
        logins = [(place * gap, venue.login(number)) for place, number in enumerate(late)]
        answers = venue.driver.run([*bench.play(venue, spells), *logins])
    admitted = [answer.at for answer in answers if answer.kind == "login"]
    # Only the time in which there were both moves and logins counts.
    end = min(max(admitted), bench.seconds * spells)
    first_move = min(answer.due for answer in answers if answer.kind == "move")
    during = move_ms((answer for answer in answers if answer.due <= max(end, first_move)), 99)
    rate = sum(at <= end for at in admitted) / end
    detail = f"{during:.1f} ms against {usual:.1f} ms"
    yield Figure("Restart: p99 against the usual", during / usual, "times", MOST_SLOWING, detail)
    yield Figure("Restart: logins at the real cost, during play", rate, "a second")


def capacity(bench: Bench) -> Iterator[Figure]:
    with open_venue(bench.big_folder) as venue:
        venue.fill(bench.big)
        moves = Spell.of(venue, [(0, table) for table in venue.tables * MOVES_FLAT_OUT])
        logins = Spell.of(venue, [(0, venue.login(number)) for number in bench.big.late])
    yield Figure("Flat out: moves", moves.rate, "a second", detail=moves.load)
    yield Figure("Flat out: logins at the real cost", logins.rate, "a second", detail=logins.load)


MEASURES: dict[str, Callable[[Bench], Iterator[Figure]]] = {
    measure.__name__: measure for measure in (world, disk, crowd, upgrade, restart, capacity)
}
