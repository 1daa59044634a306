"""Store a million results, and print what reading them and starting on them cost."""

import sys
from argparse import ArgumentParser
from itertools import chain
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.records.archive import RESULTS_EACH, write_folders
from benchmarks.records.measures import replies, starts
from benchmarks.report import machine
from benchmarks.scale.figures import HEADING

CHARACTERS = 100_000
REPEATS = 21
ROUNDS = 11


def main() -> int:
    parser = ArgumentParser(prog="python -m benchmarks.records", description=__doc__)
    parser.add_argument(
        "--size", type=float, default=1, help="the share of the full size, from 0.01 to 1"
    )
    flags = parser.parse_args()
    if not 0.01 <= flags.size <= 1:
        parser.error("--size must be from 0.01 to 1")
    if sys.platform != "linux":
        parser.error("memory is read from /proc, so this needs Linux")
    characters, met = round(CHARACTERS * flags.size), True
    sizes = f"There are {characters:,} characters and {characters * RESULTS_EACH:,} results."
    print(machine(), sizes, "", HEADING, sep="\n", flush=True)
    with TemporaryDirectory() as folder:
        folders = write_folders(Path(folder), characters)
        for figure in chain(replies(folders, REPEATS), starts(folders, ROUNDS)):
            print(figure.row(), flush=True)
            met &= figure.meets_goal
    return 0 if met else 1


if __name__ == "__main__":
    sys.exit(main())
