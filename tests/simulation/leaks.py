"""One long life of the server, with the same people throughout, in which nothing may pile up."""

import gc
import sys
from functools import _lru_cache_wrapper

from tests.simulation.simulator import Failure, simulation

# What people own, have built and have lately heard goes up and down by less than these.
SLACK = {"memory blocks": 4000, "bytes in containers": 150_000, "bytes of records": 25_000}
BYTES_FOR_EACH = {"transfers": 150, "results": 300, "lines of replays": 60}  # With their indexes.
SLACK_ON_DISK = 24 * 4096
# These are meant to be kept, and take far longer than a warm-up to reach any limit.
_IS_KEPT = "kind IN ('act', 'report', 'tournament')"
FOR_EACH_KEPT = {"memory blocks": 12, "bytes in containers": 500}
_ORPHANS = """SELECT count(*) FROM records
    WHERE kind = 'table' AND id NOT IN (SELECT id FROM records WHERE kind = 'thing')"""


def check_for_leaks(warm_up, steps):
    """Raise `Failure`, or return a line that says what grew."""
    with simulation(0, steady=True) as run:
        run.run(warm_up)
        before = _sizes(run.tavern.db)
        run.run(steps)
        grown = {what: size - before[what] for what, size in _sizes(run.tavern.db).items()}
    on_disk = SLACK_ON_DISK + sum(size * grown[what] for what, size in BYTES_FOR_EACH.items())
    allowed = SLACK | {"bytes of database": on_disk, "tables without a board": 0}
    for what, size in FOR_EACH_KEPT.items():
        allowed[what] += size * grown["kept records"]
    summary = ", ".join(f"{growth:+,} {what}" for what, growth in grown.items())
    if leaks := [what for what, most in allowed.items() if grown[what] > most]:
        raise Failure(f"Too many {' and '.join(leaks)} after {steps:,} steps: {summary}.")
    return f"No leak in {steps:,} steps after warming up: {summary}."


def _sizes(db):
    for each in gc.get_objects():
        # A cache with a limit is no leak, however slowly it fills.
        if type(each) is _lru_cache_wrapper and each.cache_info().maxsize:
            each.cache_clear()
    gc.collect()

    def ask(query):
        return db.execute(query).fetchone()[0]

    return {
        "memory blocks": sys.getallocatedblocks(),
        "bytes in containers": sum(map(sys.getsizeof, gc.get_objects())),
        "bytes of records": ask(f"SELECT sum(length(body)) FROM records WHERE NOT {_IS_KEPT}"),
        "kept records": ask(f"SELECT count(*) FROM records WHERE {_IS_KEPT}"),
        "tables without a board": ask(_ORPHANS),
        "bytes of database": ask("PRAGMA page_count") * ask("PRAGMA page_size"),
        "transfers": ask("SELECT count(*) FROM ledger"),
        "results": ask("SELECT count(*) FROM results"),
        "lines of replays": ask("SELECT count(*) FROM replay_lines"),
    }
