"""`kill -9` at random moments, while every game is being played and credits are moving."""

import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from random import Random

from benchmarks.faults.findings import Finding
from benchmarks.faults.parties import Party, Payers, Table
from moo.games import discover
from moo.store import files, rows
from moo.store.audit import audit
from tests.support.server import Server

LONGEST_LIFE_SECONDS = 0.3
# Nobody runs out of credits, and no clock makes a move.
SETTINGS = {"economy.starting_credits": 1_000_000, "tables.turn_seconds": 0}


class Trial:
    def __init__(self, server: Server) -> None:
        self._server = server
        self.data = server.folder / "moo-data"
        self.tables = [Table(server, game, n) for n, game in enumerate(discover().values())]
        self.payers = [Payers(server, [f"Payer{n}", f"Payee{n}"]) for n in range(2)]
        self._parties: list[Party] = [*self.tables, *self.payers]

    def kill_after(self, seconds: float) -> None:
        with ThreadPoolExecutor(len(self._parties)) as pool:
            try:
                busy = [pool.submit(party.keep_busy) for party in self._parties]
                time.sleep(seconds)
            finally:
                self._server.kill()
        for party in busy:
            party.result()

    def restart(self) -> list[str]:
        """Returns what was lost."""
        # From the disk, because logging in raises a step, and that could hide a lost move.
        with files.saved_world(self.data) as (db, _):
            steps = {table.id: table.step for table in rows.read(db).tables}
        self._server.start()
        return [loss for party in self._parties for loss in party.come_back(self._server, steps)]


def check(folder: Path, kills: int, seed: int) -> list[Finding]:
    random = Random(seed)
    losses: list[str] = []
    problems: list[str] = []
    with Server(folder, SETTINGS) as server:
        trial, done = Trial(server), 0
        while done < kills and not (losses or problems):
            trial.kill_after(random.uniform(0, LONGEST_LIFE_SECONDS))
            losses, report, done = trial.restart(), audit(trial.data), done + 1
            problems = report.problems
    moves = sum(table.acts for table in trial.tables)
    payments = sum(pair.acts for pair in trial.payers)
    tracebacks = server.output.count("Traceback")
    load = f"{done}, amid {moves:,} moves at {len(trial.tables)} tables and {payments:,} payments"
    return [
        Finding((f"Kills, with seed {seed}", load), done == kills),
        Finding(("Moves or credits heard of and lost", "; ".join(losses) or "none"), not losses),
        Finding(("Audit after each restart", " ".join(problems) or report.summary), not problems),
        Finding(("Tracebacks in the log", str(tracebacks)), not tracebacks),
    ]
