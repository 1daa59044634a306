"""A small sound world, and ways to get at its database from outside."""

import sqlite3
import subprocess
import sys
from contextlib import closing, contextmanager
from pathlib import Path
from textwrap import dedent

from moo.model.ledger import HOUSE, Transfer
from moo.model.records import Exit, Player, Room, Thing
from moo.model.table import Occupant, Table
from moo.model.world import World

TAVERN, SHOP, DOOR, ADA, BO, BOARD, SPARE = range(1, 8)


def furnished():
    """Ada and Bo have each put 50 of their 1,000 credits on a board in the tavern."""
    world = World()
    for _ in range(SPARE):
        world.new_id()
    world.rooms.put(Room(TAVERN, "Tavern", "Warm.", key="tavern"))
    world.rooms.put(Room(SHOP, "Shop", "Cold.", stock=("pig",)))
    world.exits.put(Exit(DOOR, "store", TAVERN, SHOP, aliases=("s",)))
    world.things.put(Thing(BOARD, "board", "Worn.", TAVERN, ADA, game="liars-dice"))
    world.things.put(Thing(SPARE, "board", "New.", BO, BO, game="liars-dice"))
    for id, name in ((ADA, "Ada"), (BO, "Bo")):
        world.players.put(Player(id, name, "hash", TAVERN))
        world.transfer(Transfer(1.5, HOUSE, id, 1000, "welcome"))
        world.transfer(Transfer(2.5, id, BOARD, 50, "wager"))
    chairs = (Occupant(ADA, "Ada"), Occupant(BO, "Bo"))
    world.tables.put(Table(BOARD, "liars-dice", 50, {"dice": 5}, 120, chairs))
    return world


def commit(store, world):
    store.commit(world.changes())
    world.forget_undo()
    return world


def contents(world):
    return {
        kind: {each.id: each for each in repository} for kind, repository in world.stored.items()
    }


def sql(path, statement):
    with closing(sqlite3.connect(path, isolation_level=None)) as db:
        return db.execute(statement).fetchall()


def overwrite_page_of(path, name):
    [(page,)] = sql(path, f"SELECT rootpage FROM sqlite_master WHERE name = '{name}'")
    [(size,)] = sql(path, "PRAGMA page_size")
    with path.open("r+b") as file:
        file.seek((page - 1) * size)
        file.write(b"\xff" * size)


@contextmanager
def other_process(folder, code):
    """Runs the code with `store` open on the folder, and ends it with kill -9."""
    prelude = """
        import sys
        from pathlib import Path
        from moo.model.world import Changes, CommitFailed
        from moo.store.database import Store
        from tests.store.worlds import *
        store = Store.open(Path(sys.argv[1]))
    """
    command = [sys.executable, "-u", "-c", dedent(prelude) + dedent(code), str(folder)]
    root = Path(__file__).parents[2]
    with subprocess.Popen(command, cwd=root, stdout=subprocess.PIPE, text=True) as process:
        try:
            yield process
        finally:
            process.kill()
