"""Run the benchmarks and print their figures."""

import sys
from argparse import ArgumentParser
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks import commands, report


def main() -> int:
    parser = ArgumentParser(prog="python -m benchmarks", description=__doc__)
    parser.add_argument(
        "--rounds",
        type=int,
        choices=range(1, 51),
        default=7,
        metavar="N",
        help="how often to take each measure, from 1 to 50 (default: %(default)s)",
    )
    rounds = parser.parse_args().rounds
    if sys.platform != "linux":
        parser.error("CPU time is read from /proc, so this needs Linux")
    print(report.machine(), end="\n\n", flush=True)
    with TemporaryDirectory() as folder:
        comparisons = commands.compare(Path(folder), rounds)
    print(report.table(comparisons))
    return 0 if all(comparison.meets_goal for comparison in comparisons) else 1


if __name__ == "__main__":
    sys.exit(main())
