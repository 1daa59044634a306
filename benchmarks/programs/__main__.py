"""What programs cost a real server: sound ones, runaways, and the first of all."""

from argparse import ArgumentParser
from collections.abc import Sequence
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from benchmarks import report
from benchmarks.programs import costs, runaways
from benchmarks.programs.first_use import measure_first_use

PARTS = ("costs", "runaways", "first")
ROUNDS, SECONDS = 11, 8


def main(argv: Sequence[str] | None = None) -> int:
    parser = ArgumentParser(prog="python -m benchmarks.programs", description=__doc__)
    parser.add_argument("parts", nargs="*", help=f"any of {', '.join(PARTS)}; all if none is given")
    parser.add_argument("--quick", action="store_true", help="try it out, too briefly for figures")
    arguments = parser.parse_args(argv)
    if unknown := set(arguments.parts).difference(PARTS):
        parser.error(f"no part is called {min(unknown)}")
    parts, met = arguments.parts or PARTS, True
    print(report.machine(), flush=True)
    with TemporaryDirectory() as folder:
        if "costs" in parts:
            met &= _print_costs(Path(folder, "costs"), 1 if arguments.quick else ROUNDS)
        if "runaways" in parts:
            met &= _print_waits(Path(folder), quick=arguments.quick)
        if "first" in parts:
            met &= _print_first_use(Path(folder, "first"))
    return 0 if met else 1


def _print_costs(folder: Path, rounds: int) -> bool:
    found = costs.measure_costs(folder, rounds)
    rows = [
        (
            each.measure.name,
            f"{median(each.totals):.2f} ({min(each.totals):.2f} to {max(each.totals):.2f})",
            f"{each.worker:.2f}",
            f"at most {costs.MOST_MS}, {_verdict(each.met)}" if each.measure.has_goal else "none",
        )
        for each in found
    ]
    print(f"\n{report.markdown(('A line', 'ms of CPU (range)', 'In the worker', 'Goal'), rows)}")
    return all(each.met for each in found)


def _print_waits(folder: Path, *, quick: bool) -> bool:
    kinds = list(runaways.KINDS.items())[-1 if quick else 0 :]
    trials = [("None", (), False)] + [
        (f"{name}, {'in the same instant' if at_once else 'flat out'}", sources, at_once)
        for at_once in (False, True)
        for name, sources in kinds
    ]
    heads = ("Ten runaways", "Runs stopped", "Workers seen", "Bystander", "Innocent verb", "Goal")
    print(f"\nWaits in ms: p50, p99 and longest. Goal: a bystander's p99 < {runaways.MOST_P99_MS}.")
    print(f"\n{report.markdown(heads, ())}", flush=True)
    met = True
    for number, (name, sources, at_once) in enumerate(trials):
        seconds = 0.5 if quick else SECONDS
        waits = runaways.measure_waits(folder / str(number), sources, seconds, at_once=at_once)
        times = (
            ", ".join(f"{figure:.1f}" for figure in runaways.percentiles(each))
            for each in (waits.bystander, waits.innocent)
        )
        cells = (name, str(waits.stopped), str(len(waits.workers)), *times, _verdict(waits.met))
        print(f"| {' | '.join(cells)} |", flush=True)
        met &= waits.met
    return met


def _print_first_use(folder: Path) -> bool:
    first = measure_first_use(folder)
    workers = f"{first.workers_before} before, and {first.workers_after} after"
    rows = (
        ("Worker processes", workers, f"none before, {_verdict(first.met)}"),
        ("Memory added to the server", f"{first.server_mib:.1f} MiB", "none"),
        ("Memory of the worker", f"{first.worker_mib:.1f} MiB", "none"),
        ("Its round trip", f"{first.milliseconds:.0f} ms", "none"),
    )
    print(f"\n{report.markdown(('The first program', 'Figure', 'Goal'), rows)}")
    return first.met


def _verdict(met: bool) -> str:
    return "met" if met else "MISSED"


if __name__ == "__main__":
    raise SystemExit(main())
