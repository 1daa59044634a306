"""A folder that people used under the first release. Every release must open it whole."""

import json
import sqlite3
from contextlib import closing
from pathlib import Path
from random import Random

import pytest
from argon2 import PasswordHasher

from moo.store.audit import audit
from moo.store.backup import back_up
from tests.store.worlds import sql
from tests.support.server import Server

DUMP = Path(__file__).with_name("lived_in.sql")


def unpack(folder):
    folder.mkdir(parents=True)
    with closing(sqlite3.connect(folder / "world.db")) as db:
        db.executescript(DUMP.read_text(encoding="utf-8"))


def contents(folder):
    with closing(sqlite3.connect(folder / "world.db")) as db:
        records = db.execute("SELECT kind, id, body FROM records").fetchall()
        return (
            {(kind, id): json.loads(body) for kind, id, body in records},
            db.execute("SELECT * FROM accounts").fetchall(),
            db.execute("SELECT * FROM ledger").fetchall(),
        )


@pytest.fixture
def tavern(tmp_path, open_tavern):
    unpack(tmp_path / "data-0")
    tavern = open_tavern()
    # Its passwords were really hashed.
    tavern.hasher.matches = PasswordHasher().verify
    return tavern


def test_opening_it_loses_no_record_balance_or_transfer(tavern, tmp_path):
    unpack(tmp_path / "untouched")
    records, accounts, ledger = contents(tmp_path / "untouched")
    # Format 2 drops the count of a player's gifts, and format 3 the names in a payment's memo.
    (giver,) = (body for body in records.values() if "gifts" in body)
    del giver["gifts"], giver["gifted_at"]
    ledger = [(*row[:-1], "Payment") if " paid " in row[-1] else row for row in ledger]
    now, *money = contents(tavern.folder)
    assert money == [accounts, ledger]
    records["room", 10]["stock"] += ["farkle", "yacht", "crazy-eights", "hearts", "spades"]
    # The world's files have gained rooms and scenery since, and the notice has become a note.
    new = {key for key in now if key not in records} | {("counter", 0), ("thing", 53)}
    assert all("key" in now[key] and "owner" not in now[key] for key in new - {("counter", 0)})
    assert {key: now[key] for key in now.keys() - new} == {
        k: records[k] for k in records.keys() - new
    }
    assert audit(tavern.folder).problems == []


@pytest.mark.parametrize("journal", ["WAL", "DELETE"])
def test_it_and_its_backup_are_audited_without_being_upgraded(tmp_path, journal):
    folder, backup = tmp_path / "stopped", tmp_path / "backup"
    unpack(folder)
    sql(folder / "world.db", f"PRAGMA journal_mode = {journal}")
    before = (folder / "world.db").read_bytes()
    back_up(folder, backup)
    assert audit(folder).summary.startswith("The books balance")
    assert audit(backup) == audit(folder)
    assert (folder / "world.db").read_bytes() == before
    assert [path.name for path in backup.iterdir()] == ["world.db"]
    assert sql(backup / "world.db", "PRAGMA user_version") == [(1,)]


@pytest.mark.parametrize(
    ("spoil", "problem"),
    [
        ("UPDATE records SET body = '{' WHERE kind = 'player'", "The record of player"),
        ("UPDATE accounts SET balance = balance + 1", "The balances add up to"),
    ],
)
def test_an_audit_before_the_upgrade_still_finds_faults(tmp_path, spoil, problem):
    unpack(tmp_path / "stopped")
    sql(tmp_path / "stopped" / "world.db", spoil)
    assert any(found.startswith(problem) for found in audit(tmp_path / "stopped").problems)


def test_what_was_built_is_still_there(tavern):
    tavern.run("""
        Wiz> den
        Wiz: You are in The Den.
        Ada> leave
        Ada> home
        Ada: You are in The Workshop. Sawdust, and a smell of café au lait.
        Ada> look bell
        Ada: You see your brass bell. It has lost its clapper.
        Ada> n
        Ada: You are in The Attic.
        Bo> inventory
        Bo: You have a lucky coin and 908 credits.
    """)


def test_its_gags_mutes_bans_and_reports_still_hold(tavern):
    tavern.run("""
        Cy> @listgag
        Cy: You have gagged Mal and Pest.
        Pest> say hello
        Pest: A wizard has muted you for another ...
        Wiz> @reports
        Wiz: Bo reported Pest ...: "spoils every game"
        Wiz> @log 2
        Wiz: Wiz banned 192.0.2.0/24 for good. ...
    """)
    assert tavern["Mal"].output.heard[-1] == "Mal is banned for good."
    assert tavern.visitor(address="192.0.2.9").output.heard == ["Your address is banned for good."]
    assert tavern.visitor(address="2001:db8::7").output.closed


def test_its_statistics_statements_and_notes_are_still_told(tavern):
    tavern.run("""
        Bo> stats
        Bo: Liar's dice: 1 win in 3 games, down 20 credits.
        Bo> leaders
        Bo: Nobody has played 5 rated games of one kind yet. Type stats for your results...
        Di> stats
        Di: Liar's dice with computers: 1 win in 1 game, up 30 credits.
        Tia> statement
        Tia: Bo paid Tia: 7 credits in, ...
    """)
    assert "While you were away: Bo pays you 7 credits." in tavern["Tia"].output.heard


def test_its_games_are_played_to_the_end_and_pay_out(tavern):
    world, random = tavern.world, Random(0)
    tavern["Ada"].type("look")
    tavern["Rex"].type("play")
    running = world.tables_in_phase["playing"]
    assert (len(running), len({table.game for table in running})) == (9, 8)
    people = {name: tavern[name] for table in running for name in table.names if name != "Cog"}

    for _ in range(2000):
        for table in world.tables_in_phase["playing"]:
            seat = table.match.waiting_on[0]
            if person := people.get(table.names[seat]):
                advice = table.match.game.advise(table.match.view(seat), "easy", random)
                person.type(advice.command)
        tavern.clock.advance(1)

    assert [world.tables[table.id].phase for table in running] == ["over"] * 9
    assert [world.balance(table.id) for table in running] == [0] * 9
    assert not [
        line for person in people.values() for line in person.output.heard if "is up" in line
    ]
    assert audit(tavern.folder).problems == []


def test_a_real_server_opens_it_and_takes_its_passwords(tmp_path):
    unpack(tmp_path / "moo-data")
    with Server(tmp_path) as server:
        assert "You still have a seat in The Tavern." in server.log_in("Jo").heard
        server.assert_books_balance()
