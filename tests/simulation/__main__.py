"""The soak: many seeds of the simulator on all cores, and the leak check."""

import argparse
import sys
import time
from collections import Counter
from multiprocessing import Pool

from tests.simulation.leaks import check_for_leaks
from tests.simulation.simulator import Failure, simulation

STEPS_PER_SEED = 5000
WARM_UP = 10_000


def run_seed(seed, steps=STEPS_PER_SEED):
    with simulation(seed) as run:
        return run.run(steps) + Counter(steps=steps, seeds=1)


def summary(covered):
    wins = [count for what, count in covered.items() if what.startswith("won ")]
    counts = [f"{count:,} {what}" for what, count in covered.items() if not what.startswith("won ")]
    return f"{', '.join(sorted(counts, key=_what))}, {sum(wins):,} wins in {len(wins)} games"


def _what(count):
    return count.partition(" ")[2]


def soak(steps, first_seed):
    seeds = range(first_seed, first_seed + -(-steps // STEPS_PER_SEED))
    with Pool() as pool:
        leaks = pool.apply_async(check_for_leaks, (WARM_UP, max(steps // 20, WARM_UP)))
        covered = sum(pool.imap_unordered(run_seed, seeds), Counter())
        print(leaks.get())
    return covered


def main():
    parser = argparse.ArgumentParser(prog="python -m tests.simulation", description=__doc__)
    parser.add_argument("--steps", type=int, default=1_000_000)
    parser.add_argument("--first-seed", type=int, default=0)
    parser.add_argument("--seed", type=int, help="replay this seed alone")
    asked = parser.parse_args()
    started = time.monotonic()
    try:
        if asked.seed is None:
            covered = soak(asked.steps, asked.first_seed)
        else:
            covered = run_seed(asked.seed, asked.steps)
    except Failure as failure:
        sys.exit(str(failure))
    print(f"Nothing went wrong in {time.monotonic() - started:.0f} seconds: {summary(covered)}.")


if __name__ == "__main__":
    main()
