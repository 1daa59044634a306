"""Play the trials, and print a Markdown table. Exits with 1 if a goal is missed."""

import argparse
from collections.abc import Sequence
from concurrent.futures import ProcessPoolExecutor
from importlib import import_module
from math import isfinite

from benchmarks.strength.arena import Result, Sample, Trial
from moo.games import discover


def trials_of(key: str) -> Sequence[Trial]:
    trials: Sequence[Trial] = import_module(f"{__package__}.{key.replace('-', '_')}").TRIALS
    return trials


def _measure(key: str, index: int, sample: Sample) -> Result:
    return trials_of(key)[index].measure(sample)


def _row(key: str, trial: Trial, result: Result, met: bool) -> str:
    def shown(value: float) -> str:
        return f"{value:.2%}" if trial.percent else f"{value:.6f}"

    bounds = (("at least", trial.least), ("at most", trial.most))
    goal = ", ".join(f"{words} {shown(bound)}" for words, bound in bounds if isfinite(bound))
    margin = f" +/- {shown(result.margin)}" if result.samples else ""
    samples = f"{result.samples:,}" if result.samples else "computed"
    verdict = goal and f"{goal}: {'met' if met else 'MISSED'}"
    name = f"{trial.name}. {result.note}" if result.note else trial.name
    return f"| `{key}` | {name} | {shown(result.value)}{margin} | {samples} | {verdict} |"


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.strength")
    parser.add_argument("games", nargs="*", default=list(discover()), help="their keys")
    parser.add_argument("--scale", type=float, default=1, help="the share of each sample to play")
    parser.add_argument("--seeds", type=int, default=1, help="which set; 0 is the one for tuning")
    parser.add_argument("--only", default="", help="just the trials with this in their names")
    parser.add_argument("--processes", type=int, default=1)
    args = parser.parse_args()
    sample = Sample(args.scale, args.seeds)
    print("| Game | Trial | Result | Sample | Goal |\n| --- | --- | --- | --- | --- |")
    all_met = True
    with ProcessPoolExecutor(args.processes) as pool:
        running = [
            (key, trial, pool.submit(_measure, key, index, sample))
            for key in args.games
            for index, trial in enumerate(trials_of(key))
            if args.only in trial.name
        ]
        for key, trial, future in running:
            result = future.result()
            met = trial.least <= result.value <= trial.most
            all_met &= met
            print(_row(key, trial, result, met), flush=True)
    return 0 if all_met else 1


if __name__ == "__main__":
    raise SystemExit(main())
