import pytest
from attrs import evolve

from moo.model import invariants
from moo.model.ledger import HOUSE, Account, Transfer
from moo.model.table import Occupant
from moo.store.audit import Report, audit
from moo.store.errors import StoreError
from tests.store.worlds import (
    ADA,
    BO,
    BOARD,
    DOOR,
    SPARE,
    TAVERN,
    commit,
    overwrite_page_of,
    sql,
)


def changed(repository, id, **fields):
    repository.put(evolve(repository[id], **fields))


def overdraw(world):
    world.accounts.put(Account(ADA, -1))
    world.accounts.put(Account(BO, 1901))
    world.transfers.append(Transfer(3, ADA, BO, 951, "too much"))


def seat_twice(world):
    changed(world.things, SPARE, place=TAVERN)
    world.tables.put(evolve(world.tables[BOARD], id=SPARE, wager=0, chairs=(Occupant(BO, "Bo"),)))


FAULTS = {
    "Account 4 is overdrawn, at -1.": overdraw,
    "Account 99 holds 5, but is no player or open pot.": (
        lambda world: world.transfer(Transfer(3, HOUSE, 99, 5, "lost"))
    ),
    "Account 6 holds 100, but is no player or open pot.": (
        lambda world: changed(world.tables, BOARD, phase="over")
    ),
    "The pot of table 6 holds 99, but 100 was wagered.": (
        lambda world: world.transfer(Transfer(3, BOARD, ADA, 1, "skimmed"))
    ),
    "Player 4 is in room 99, which does not exist.": (
        lambda world: changed(world.players, ADA, room=99)
    ),
    "Exit 3 joins room 98, which does not exist.": (
        lambda world: changed(world.exits, DOOR, room=98)
    ),
    "Exit 3 joins room 99, which does not exist.": lambda world: changed(world.exits, DOOR, to=99),
    "Thing 7 is in place 99, which does not exist.": (
        lambda world: changed(world.things, SPARE, place=99)
    ),
    "Thing 7 belongs to player 99, who does not exist.": (
        lambda world: changed(world.things, SPARE, owner=99)
    ),
    "Table 6 is bolted, but its board does not lie in a room.": (
        lambda world: changed(world.things, BOARD, place=ADA)
    ),
    "Table 6 seats player 99, who does not exist.": (
        lambda world: changed(
            world.tables, BOARD, chairs=(Occupant(ADA, "Ada"), Occupant(99, "Zed"))
        )
    ),
    "Player 5 sits at both table 6 and 7.": seat_twice,
}


def test_sound_books_are_summed_up_while_the_server_runs(folder, world):
    summary = (
        "The books balance: 2 players, 4 transfers, 2,000 credits in all, 100 of them in pots."
    )
    assert audit(folder) == Report([], summary)


def test_an_audit_changes_nothing(database):
    before = database.read_bytes()
    assert audit(database.parent).problems == []
    assert database.read_bytes() == before


def test_with_no_database_it_says_so_and_makes_none(tmp_path):
    for folder in (tmp_path, tmp_path / "missing"):
        with pytest.raises(StoreError, match="no Tavern MOO database"):
            audit(folder)
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize("problem", FAULTS)
def test_a_planted_fault_is_found_in_memory_and_on_disk(folder, store, world, problem):
    FAULTS[problem](world)
    assert invariants.problems(world) == [problem]
    commit(store, world)
    assert audit(folder) == Report([problem], "The audit found 1 problem.")


def test_credits_from_nowhere_are_found(database):
    sql(database, f"UPDATE accounts SET balance = 955 WHERE id = {ADA}")
    assert audit(database.parent).problems == [
        "The balances add up to 5, not 0.",
        "Account 4 holds 955, but the ledger says 950.",
    ]


def test_a_transfer_that_moved_nothing_is_found(database):
    sql(database, f"INSERT INTO ledger VALUES (NULL, 3, {ADA}, 99, 5, 'forged')")
    assert audit(database.parent).problems == [
        "Account 4 holds 950, but the ledger says 945.",
        "Account 99 holds 0, but the ledger says 5.",
    ]


def test_a_record_that_cannot_be_read_is_found(database):
    sql(database, f"UPDATE records SET body = '[]' WHERE id = {BO}")
    [problem] = audit(database.parent).problems
    assert "player 5 is damaged" in problem


def test_a_damaged_page_is_found(database):
    overwrite_page_of(database, "ledger_by_source")
    assert audit(database.parent).problems[0].startswith("The database ")


def test_an_index_that_disagrees_with_its_table_is_found(database):
    database.write_bytes(database.read_bytes().replace(b"ledger (source)", b"ledger (amount)"))
    assert "missing from index ledger_by_source" in audit(database.parent).problems[0]
