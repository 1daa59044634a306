"""One long life of the server, with the same people throughout, in which nothing may pile up."""

import gc
import sys
from abc import ABCMeta
from functools import _lru_cache_wrapper
from math import inf
from unittest.mock import patch

from moo.model import program_time
from moo.net.telnet.transliteration import transliterated
from tests.simulation.simulator import Failure, simulation

# What people own, have built and have lately heard goes up and down by less than these.
SLACK = {"memory blocks": 4000, "bytes in containers": 150_000, "bytes of records": 25_000}
BYTES_FOR_EACH = {"transfers": 150, "results": 300, "lines of replays": 60}  # With their indexes.
SLACK_ON_DISK = 24 * 4096
# These are meant to be kept, and take far longer than a warm-up to reach any limit.
_IS_KEPT = "kind IN ('act', 'report', 'tournament')"
FOR_EACH_KEPT = {"memory blocks": 12, "bytes in containers": 500}
# Their keys are rolls, totals, or the rows of a file, so the rules limit them.
_CACHES_WITH_FEW_KEYS = {
    "moo.gamekit.bidding.strategy": ("_row", "_table"),
    "moo.games.blackjack.last_hand": ("_by_the_chart", "draws"),
    "moo.games.blackjack.odds": ("chart",),
    "moo.games.farkle.scoring": ("best_keeps", "points", "scoring"),
    "moo.games.farkle.strategy": ("_line", "_lines"),
    "moo.games.holdem.computer.heads_up": ("_lines",),
    "moo.games.holdem.starting_hands": ("table",),
    "moo.games.mia.moves": ("_announcements",),
    "moo.games.mia.strategy": ("_rows", "plan"),
    "moo.games.pig.strategy": ("_line", "_lines"),
    "moo.games.ship_captain_crew.computer": ("_chased", "_standing"),
    "moo.games.ship_captain_crew.odds": ("_short_of_a_crew", "cargoes"),
    "moo.games.yacht.odds": ("_chances",),
    "moo.games.yacht.rolling": ("keeps_in",),
}
_ORPHANS = """SELECT count(*) FROM records
    WHERE kind = 'table' AND id NOT IN (SELECT id FROM records WHERE kind = 'thing')"""


def check_for_leaks(warm_up, steps):
    """Raise `Failure`, or return a line that says what grew."""
    transliterated("\u00e9")  # Its first use imports modules.
    # A warm-up would never reach the real limit.
    with patch.object(program_time, "MOST_PAYERS", 20), simulation(0, steady=True) as run:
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


def _empty_the_caches_that_have_a_limit():
    """They are no leak, however slowly they fill. Any other cache still counts."""
    for cached in _every(_lru_cache_wrapper):
        is_small = getattr(cached, "__name__", "") in _CACHES_WITH_FEW_KEYS.get(
            cached.__module__, ()
        )
        if cached.cache_info().maxsize or is_small:
            cached.cache_clear()
    # One `issubclass` with a new class can leave its answer in hundreds of these.
    for abstract in _every(ABCMeta):
        abstract._abc_caches_clear()


def _collect_until_nothing_changes():
    """Each collection stops tracking one more level of nested tuples, and the dicts of them."""
    fewest = inf
    gc.collect()
    while (tracked := len(gc.get_objects())) < fewest:
        fewest = tracked
        gc.collect()


def _every(kind):
    return [each for each in gc.get_objects() if issubclass(type(each), kind)]


def _sizes(db):
    _empty_the_caches_that_have_a_limit()
    _collect_until_nothing_changes()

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
