"""Put a big world under load, and print the figures."""

import resource
import sys
from argparse import ArgumentParser
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.report import machine
from benchmarks.scale.figures import HEADING
from benchmarks.scale.measures import MEASURES, Bench
from moo.net.sockets import allow_many_connections

SPARE_FILES = 200


def main() -> int:
    parser = ArgumentParser(prog="python -m benchmarks.scale", description=__doc__)
    known = ", ".join(MEASURES)
    parser.add_argument("names", nargs="*", metavar="NAME", help=f"any of {known} (default: all)")
    parser.add_argument(
        "--size", type=float, default=1, help="the share of the full size, from 0.01 to 1"
    )
    flags = parser.parse_args()
    if unknown := [name for name in flags.names if name not in MEASURES]:
        parser.error(f"there is no measure called {unknown[0]!r}: choose from {known}")
    if not 0.01 <= flags.size <= 1:
        parser.error("--size must be from 0.01 to 1")
    if sys.platform != "linux":
        parser.error("CPU time is read from /proc, so this needs Linux")
    allow_many_connections()
    met = True
    with TemporaryDirectory() as folder:
        bench = Bench(Path(folder), thousand=round(1000 * flags.size))
        big = bench.big
        if resource.getrlimit(resource.RLIMIT_NOFILE)[0] < (files := big.late.stop + SPARE_FILES):
            parser.error(f"this needs {files:,} open files: raise `ulimit -Hn`, or lower --size")
        sizes = (
            f"The big world has {big.characters:,} characters, with {len(big.regulars):,} online"
            f" and {big.rooms:,} tables."
        )
        print(machine(), sizes, "", HEADING, sep="\n", flush=True)
        for name in dict.fromkeys(flags.names or MEASURES):
            for figure in MEASURES[name](bench):
                print(figure.row(), flush=True)
                met &= figure.meets_goal
    return 0 if met else 1


if __name__ == "__main__":
    sys.exit(main())
