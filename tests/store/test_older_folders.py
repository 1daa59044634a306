import json
import sqlite3
from contextlib import closing
from pathlib import Path
from random import Random

import pytest

from moo.store.audit import audit

DUMPS = sorted(Path(__file__).parent.glob("format_*.sql"))


@pytest.mark.parametrize("dump", DUMPS, ids=lambda path: path.stem)
def test_an_older_data_folder_opens_whole_and_its_games_finish(dump, tmp_path, open_tavern):
    (tmp_path / "data-0").mkdir()
    with closing(sqlite3.connect(tmp_path / "data-0" / "world.db")) as db:
        db.executescript(dump.read_text())
        balances = dict(db.execute("SELECT id, balance FROM accounts"))
        rows = db.execute("SELECT kind, id, body FROM records").fetchall()
    tavern = open_tavern()
    world = tavern.world

    assert {account.id: account.balance for account in world.accounts} == balances
    owned = {id for kind, id, body in rows if kind == "thing" and "owner" in json.loads(body)}
    assert {thing.id for thing in world.things if thing.owner} == owned
    assert tavern["Wiz"].type("@verbosity")[0].startswith("Your verbosity is brief.")
    assert (tavern.app.claim_code, tavern["Wiz"].state["seats"]) == (None, ["Wiz", "Cog"])
    assert tavern["Cy"].state["you"] is None

    running = [table for table in world.tables if table.phase == "playing"]
    assert len({table.game for table in running}) == 8
    for table in running:
        finish(tavern, [tavern[occupant.name] for occupant in table.people])
        assert world.tables[table.id].phase == "over"
    assert audit(tavern.folder).problems == []


def finish(tavern, people):
    random = Random(0)
    for _ in range(20):
        for person in people:
            if person.state["moves"]:
                person.type(random.choice(person.state["moves"]))
        tavern.clock.advance(3)
    for person in people:
        person.type("leave", "yes")
