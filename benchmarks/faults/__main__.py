"""Put real servers through crashes, a full disk and bad clients, and say how they held up."""

import os
import sys
from argparse import ArgumentParser
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.faults import clients, crashes, disk
from benchmarks.faults.findings import table
from benchmarks.faults.nuisances import NUISANCES
from benchmarks.report import machine

CHECKS = ("crashes", "disk", "clients")


def main() -> int:
    parser = ArgumentParser(prog="python -m benchmarks.faults", description=__doc__)
    known = (*CHECKS, *NUISANCES)
    parser.add_argument("names", nargs="*", metavar="NAME", help=f"any of {', '.join(known)}")
    parser.add_argument("--kills", type=int, default=200, help="from 1 to 1,000 (default: 200)")
    parser.add_argument("--seed", type=int, default=0, help="for the moments of the kills")
    options = parser.parse_args()
    names = options.names or CHECKS
    if unknown := [name for name in names if name not in known]:
        parser.error(f"{unknown[0]} is not one of {', '.join(known)}")
    if not 1 <= options.kills <= 1000:
        parser.error("--kills must be from 1 to 1,000")
    if sys.platform != "linux":
        parser.error("this needs Linux")
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # Or every start would compile the server.

    print(machine(), flush=True)
    met = True
    with TemporaryDirectory() as temporary:
        folder = Path(temporary)
        sections = {
            "crashes": lambda: crashes.check(folder / "crashes", options.kills, options.seed),
            "disk": lambda: disk.check(folder / "disk"),
        }
        for name in filter(names.__contains__, sections):
            try:
                findings = sections[name]()
            except disk.CannotMount as why:
                print(f"\nThe full disk was NOT CHECKED: {why}")
                continue
            print("\n" + table((name.title(), "Seen"), findings), flush=True)
            met &= all(finding.met for finding in findings)
        if chosen := [name for name in NUISANCES if name in names or "clients" in names]:
            findings = [clients.check(folder / name, NUISANCES[name]) for name in chosen]
            print(f"\n{table(clients.HEADS, findings)}\n\n{clients.GOALS}")
            met &= all(finding.met for finding in findings)
    return 0 if met else 1


if __name__ == "__main__":
    sys.exit(main())
