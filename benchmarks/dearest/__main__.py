"""Type every command, move and answer in many shapes, in a world ten times the usual size."""

import gc
from argparse import ArgumentParser
from collections.abc import Mapping, Sequence
from contextlib import closing
from heapq import nlargest
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks import report
from benchmarks.dearest.crowd import TEN_TIMES, USUAL, WIZARD, fill
from benchmarks.dearest.lines import MAIN_SHAPES, SHAPES, Line
from benchmarks.dearest.situations import Situation, among_programs, situations
from benchmarks.dearest.trials import Trial, milliseconds, steady_milliseconds, trials
from benchmarks.dearest.venue import Venue
from benchmarks.dearest.workshop import furnish
from moo.sandbox.monty import MontySandbox
from moo.server import OBJECTS_BETWEEN_COLLECTIONS

MOST_MILLISECONDS = 20
MOST_GROWTH = 12  # For ten times the input.
LONG, TENTH, SHORT = 4000, 400, 98  # In bytes. Only a name's first 100 characters are compared.
SUSPECTS = 150  # Each line is timed once, and then this many of the worst are timed again.
ROUNDS = 5
SHOWN = 10

_LOOK = Trial(Situation("A wizard", WIZARD, ()), Line("look"))


def main(argv: Sequence[str] | None = None) -> int:
    parser = ArgumentParser(prog="python -m benchmarks.dearest", description=__doc__)
    parser.add_argument("start", nargs="?", default="", help="try only lines that start like this")
    parser.add_argument("--quick", action="store_true", help="try only the main long shapes")
    arguments = parser.parse_args(argv)
    shapes = MAIN_SHAPES if arguments.quick else SHAPES
    with (
        TemporaryDirectory() as folder,
        closing(MontySandbox()) as sandbox,
        closing(Venue(Path(folder, "usual"), sandbox)) as usual,
        closing(Venue(Path(folder, "large"), sandbox)) as large,
    ):
        fill(usual, USUAL)
        tables = fill(large, TEN_TIMES)
        furnish(large, TEN_TIMES.things)
        every = trials([*situations(tables, LONG), *among_programs()], shapes, (SHORT, TENTH, LONG))
        chosen = [trial for trial in every if trial.line.before.startswith(arguments.start)]
        if not chosen:
            parser.error(f"no line starts with {arguments.start}")
        gc.freeze()  # As the server does.
        gc.set_threshold(OBJECTS_BETWEEN_COLLECTIONS)
        print(report.machine(), f"\n{len(chosen):,} lines in {TEN_TIMES}.", flush=True)
        once = {trial: trial.run(large, milliseconds) for trial in chosen}
        baseline = steady_milliseconds(usual, [_LOOK], 20 * ROUNDS)[_LOOK]
        met = _print_dearest(large, once, baseline)
        met &= _print_steepest(large, once)
    return 0 if met else 1


def _print_dearest(venue: Venue, once: Mapping[Trial, float], baseline: float) -> bool:
    costs = steady_milliseconds(venue, _suspects(once), ROUNDS)
    rows = [
        [str(trial), f"{costs[trial]:.1f}", f"{costs[trial] / baseline:.0f}"]
        for trial in _worst(costs, SHOWN)
    ]
    rows.append(["Baseline: `look` in a world a tenth the size", f"{baseline:.2f}", "1"])
    print(f"\n{report.markdown(['The dearest lines', 'ms of CPU', 'Times baseline'], rows)}")
    return _verdict(f"Under {MOST_MILLISECONDS} ms", max(costs.values()) < MOST_MILLISECONDS)


def _print_steepest(venue: Venue, once: Mapping[Trial, float]) -> bool:
    tenths = {
        trial: trial._replace(line=trial.line._replace(size=TENTH))
        for trial in once
        if trial.line.size == LONG
    }
    suspects = _suspects({trial: once[trial] / once[tenth] for trial, tenth in tenths.items()})
    costs = steady_milliseconds(venue, [*suspects, *map(tenths.__getitem__, suspects)], ROUNDS)
    growth = {trial: costs[trial] / costs[tenths[trial]] for trial in suspects}
    rows = [
        [str(trial), f"{costs[trial]:.1f}", f"{growth[trial]:.1f}"]
        for trial in _worst(growth, SHOWN // 2)
    ]
    heads = ["The lines that grow fastest", "ms of CPU", f"Times {TENTH} bytes"]
    print(f"\n{report.markdown(heads, rows)}")
    return _verdict(f"At most {MOST_GROWTH} times", max(growth.values(), default=0) <= MOST_GROWTH)


def _suspects(figures: Mapping[Trial, float]) -> list[Trial]:
    """The worst of all, and the worst of each verb, lest one verb fill the list."""
    worst = nlargest(SUSPECTS, figures, key=figures.__getitem__)
    return list(dict.fromkeys([*worst, *_worst(figures, SUSPECTS)]))


def _worst(figures: Mapping[Trial, float], most: int) -> list[Trial]:
    """One for each verb, worst first."""
    by_verb: dict[str, Trial] = {}
    for trial in sorted(figures, key=figures.__getitem__, reverse=True):
        by_verb.setdefault(trial.line.before.partition(" ")[0], trial)
    return list(by_verb.values())[:most]


def _verdict(goal: str, met: bool) -> bool:
    print(f"\n{goal}: {'met' if met else 'MISSED'}.")
    return met


if __name__ == "__main__":
    raise SystemExit(main())
