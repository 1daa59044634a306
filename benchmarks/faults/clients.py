"""What misbehaving clients cost the server, and a player who is minding their own business."""

import multiprocessing
import re
import resource
import time
from multiprocessing.connection import Connection
from pathlib import Path
from statistics import quantiles
from urllib.parse import urlsplit

from benchmarks.faults.findings import Finding
from benchmarks.faults.nuisances import Nuisance, Ports
from benchmarks.servers import Meter, Running
from moo.model.settings import Passwords
from moo.net.sockets import allow_many_connections
from tests.support.client import PATIENCE, Client
from tests.support.server import Server

QUIET_SECONDS, SECONDS, PAUSE_SECONDS = 1.5, 5, 0.005
MOST_MIB, MOST_P50_MS, MOST_P99_MS, MOST_CPU, MOST_LOGGED = 64, 2, 50, 0.5, 100

HEADS = ("Clients", "Memory", "CPU", "Log lines", "p50 ms (quiet)", "p99 ms (quiet)", "Faults")
GOALS = (
    f"Goals: at most {MOST_MIB} MiB more memory, {MOST_CPU:.0%} of a core, {MOST_LOGGED} lines"
    f" logged, and {MOST_P50_MS} ms on a bystander's p50 and {MOST_P99_MS} ms on their p99."
)
SETTINGS = {
    "passwords.memory_kib": Passwords().memory_kib,
    "passwords.iterations": Passwords().iterations,
    "economy.starting_credits": 1_000_000,
}


def check(folder: Path, nuisance: Nuisance, seconds: float = SECONDS) -> Finding:
    with Server(folder, SETTINGS) as server:
        running = Running(server.process.pid, server.port)
        meter = Meter((running.pid,))
        server.create("Bo").close()
        ada = server.create("Ada")
        quiet50, quiet99 = _pay(ada, QUIET_SECONDS)
        if nuisance.open_files:
            resource.prlimit(running.pid, resource.RLIMIT_NOFILE, (nuisance.open_files,) * 2)

        # A process of their own, so that they never keep the bystander from reading the clock.
        spawn = multiprocessing.get_context("spawn")
        ours, theirs = spawn.Pipe()
        ports = Ports(server.port, urlsplit(server.url).port or 0)
        process = spawn.Process(target=_misbehave, args=(nuisance, ports, theirs))
        process.start()
        theirs.close()
        try:
            _answer(ours)
            Path(f"/proc/{running.pid}/clear_refs").write_text("5")  # Forgets the peak so far.
            memory, cpu, logged = _peak_mib(running), meter.cpu_seconds(), len(server.output)
            ours.send(seconds)
            p50, p99 = _pay(ada, seconds)
            cpu = (meter.cpu_seconds() - cpu) / seconds
            met_the_limit = _answer(ours)
            memory, logged = _peak_mib(running) - memory, server.output[logged:].count("\n")
        finally:
            process.kill()
            process.join()
            ours.close()
        faults = {
            "the limit was not seen to act": not met_the_limit,
            "nobody could log in afterwards": not _lets_in(server),
            "a traceback": "Traceback" in server.output,
        }
        server.assert_books_balance()
    seen = ", ".join(fault for fault, found in faults.items() if found)
    cells = (
        nuisance.title,
        f"+{memory:.1f} MiB",
        f"{cpu:.0%}",
        str(logged),
        f"{p50:.1f} ({quiet50:.1f})",
        f"{p99:.1f} ({quiet99:.1f})",
        seen or "none",
    )
    bounded = memory <= MOST_MIB and cpu <= MOST_CPU and logged <= MOST_LOGGED
    unnoticed = p50 <= quiet50 + MOST_P50_MS and p99 <= quiet99 + MOST_P99_MS
    return Finding(cells, bounded and unnoticed and not seen)


def _misbehave(nuisance: Nuisance, ports: Ports, pipe: Connection) -> None:
    allow_many_connections()
    run = nuisance.run(ports)
    pipe.send(next(run))
    seconds = pipe.recv()
    pipe.send(run.send(time.monotonic() + seconds))


def _answer(pipe: Connection) -> bool:
    if not pipe.poll(PATIENCE):
        raise TimeoutError("The misbehaving clients are stuck.")
    return bool(pipe.recv())


def _pay(bystander: Client, seconds: float) -> tuple[float, float]:
    """The p50 and p99, in milliseconds, of a command that must be saved."""
    times: list[float] = []
    deadline = time.monotonic() + seconds
    while len(times) < 2 or time.monotonic() < deadline:
        purse, began = bystander.credits, time.perf_counter()
        reply = bystander.type("pay Bo 1")
        times.append((time.perf_counter() - began) * 1000)
        assert bystander.credits == purse - 1, reply
        time.sleep(PAUSE_SECONDS)
    cuts = quantiles(times, n=100, method="inclusive")
    return cuts[49], cuts[98]


def _lets_in(server: Server) -> bool:
    for _ in range(20):
        try:
            return bool(server.log_in("Bo").credits)
        except ConnectionError:
            time.sleep(0.1)
    return False


def _peak_mib(server: Running) -> float:
    peak = re.search(r"VmHWM:\s*(\d+)", Path(f"/proc/{server.pid}/status").read_text())
    assert peak is not None
    return int(peak[1]) / 1024
