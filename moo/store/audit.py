"""Checking the books of a data folder, whether or not a server is using it."""

import sqlite3
from contextlib import closing
from pathlib import Path

from attrs import frozen

from moo.model import invariants
from moo.model.ledger import HOUSE
from moo.model.world import World
from moo.store import files, rows, schema
from moo.store.errors import StoreError
from moo.text.english import counted

_NET_BY_ACCOUNT = """
    SELECT account, sum(change) FROM (
        SELECT target AS account, amount AS change FROM ledger
        UNION ALL
        SELECT source, -amount FROM ledger)
    GROUP BY account"""


@frozen
class Report:
    problems: list[str]
    summary: str


def audit(folder: Path) -> Report:
    with files.saved_world(folder) as (db, version):
        return _examine(db, version)


def _examine(db: sqlite3.Connection, version: int) -> Report:
    try:
        if found := files.damage(db, thorough=True):
            return _failed([f"The database is damaged: {finding}." for finding in found])
        if version == len(schema.MIGRATIONS):
            return _check_books(db)
        # An audit changes nothing, so it upgrades a temporary copy, which SQLite deletes.
        with closing(sqlite3.connect("", isolation_level=None)) as copy:
            db.backup(copy)
            schema.migrate(copy, version)
            return _check_books(copy)
    except sqlite3.DatabaseError as error:
        return _failed([f"The database cannot be read: {error}."])
    except StoreError as error:
        return _failed([str(error)])


def _check_books(db: sqlite3.Connection) -> Report:
    world = rows.read(db)
    net = dict(db.execute(_NET_BY_ACCOUNT))
    if problems := invariants.problems(world) + invariants.ledger_problems(world, net):
        return _failed(problems)
    (transfers,) = db.execute("SELECT count(*) FROM ledger").fetchone()
    return Report([], _balanced(world, transfers))


def _failed(problems: list[str]) -> Report:
    return Report(problems, f"The audit found {counted(len(problems), 'problem')}.")


def _balanced(world: World, transfers: int) -> str:
    pots = sum(
        world.balance(each.id) for each in (*world.tables, *world.adjourned, *world.tournaments)
    )
    return (
        f"The books balance: {counted(len(world.players), 'player')},"
        f" {counted(transfers, 'transfer')},"
        f" {counted(-world.balance(HOUSE), 'credit')} in all, {pots:,} of them in pots."
    )
