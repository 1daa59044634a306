"""Run the benchmarks and print their figures."""

import os
import signal
import sys
from argparse import ArgumentParser
from collections.abc import Iterator
from contextlib import ExitStack
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks import big_table, commands, footprint, goals, moves, report
from benchmarks.commands import ROOMS, in_rounds
from benchmarks.evennia import on_evennia
from benchmarks.footprint import kib_for_each_player, milliseconds_to_banner, stock_server
from benchmarks.servers import bare_server, tavern_server

COMMAND_SECONDS = 0.4
MOVE_SECONDS = 0.3
BARE_SAY_SECONDS = 0.1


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
    parser.add_argument(
        "--evennia",
        type=Path,
        metavar="VENV",
        help="also measure the Evennia that is installed in this virtual environment",
    )
    arguments = parser.parse_args()
    if sys.platform != "linux":
        parser.error("memory and CPU time are read from the kernel, so this needs Linux")
    if arguments.evennia and not (arguments.evennia / "bin/evennia").is_file():
        parser.error(f"{arguments.evennia} has no bin/evennia; install evennia==6.1.0 there")
    _prepare_process()
    print(report.machine(), flush=True)
    missed = False
    with TemporaryDirectory() as folder:
        for table in _tables(Path(folder), arguments.rounds, arguments.evennia):
            print(f"\n{table}", flush=True)
            missed |= table.missed
    return int(missed)


def _prepare_process() -> None:
    import resource  # Not on every system.

    _, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))
    # An installed server starts from cached bytecode.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    # So that the servers are stopped however this ends.
    for ending in (signal.SIGTERM, signal.SIGHUP):
        signal.signal(ending, signal.default_int_handler)


def _tables(folder: Path, rounds: int, venv: Path | None) -> Iterator[goals.Table]:
    our_start, bare_start = in_rounds(
        rounds,
        {goals.START: lambda: milliseconds_to_banner(stock_server(folder / "start"))},
        {goals.START: lambda: milliseconds_to_banner(bare_server())},
    )
    crowded = tavern_server(folder / "memory", (1 + footprint.CROWDS) * ROOMS)
    our_footprint = {goals.MEMORY: [kib_for_each_player(crowded)], **our_start}
    bare_footprint = {goals.MEMORY: [kib_for_each_player(bare_server())], **bare_start}

    with ExitStack() as stack:
        peer: commands.Samplers = {}
        if venv:
            evennia_game = on_evennia(venv, folder / "evennia", COMMAND_SECONDS)
            peer, evennia_footprint = stack.enter_context(evennia_game)
        ours, bare, evennia = in_rounds(
            rounds,
            stack.enter_context(commands.on_tavern(folder / "commands", COMMAND_SECONDS)),
            stack.enter_context(commands.on_bare(COMMAND_SECONDS)),
            peer,
        )
    ours = {**ours, **our_footprint}
    yield goals.beside_bare(ours, {**bare, **bare_footprint})
    if venv:
        yield goals.beside_evennia(ours, {**evennia, **evennia_footprint})

    with (
        moves.on_tavern(folder / "plain", MOVE_SECONDS, gmcp=False) as plain,
        moves.on_tavern(folder / "gmcp", MOVE_SECONDS, gmcp=True) as gmcp,
        moves.on_tavern(folder / "unrecorded", MOVE_SECONDS, False, recorded=False) as unrecorded,
        commands.on_bare(BARE_SAY_SECONDS) as on_bare,
    ):
        says = dict.fromkeys(plain, on_bare[goals.SAY])
        without_records, *samples = in_rounds(rounds, unrecorded, plain, gmcp, says)
    yield goals.of_moves(*samples)
    yield goals.beside_holdem(samples[0], samples[1])
    yield goals.of_recording(samples[0], without_records)

    with (
        big_table.on_tavern(folder / "few", goals.FEW_SEATS) as few,
        big_table.on_tavern(folder / "many", goals.MANY_SEATS) as many,
    ):
        samples = in_rounds(rounds, few, many)
    yield goals.of_big_table(*samples)


if __name__ == "__main__":
    sys.exit(main())
