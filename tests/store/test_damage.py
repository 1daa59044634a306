"""Damage to a folder as a crash leaves it, with its newest commits still in the log."""

import shutil
from contextlib import closing

import pytest

from moo.store.audit import audit
from moo.store.database import Store
from moo.store.errors import StoreError
from tests.store.worlds import overwrite_page_of


@pytest.fixture
def crashed(folder, world, tmp_path):
    return shutil.copytree(folder, tmp_path / "crashed") / "world.db"


def kept(database):
    return {path.name: path.read_bytes() for path in database.parent.glob("world.*[bl]")}


@pytest.mark.parametrize(
    "spoil",
    [
        lambda path: path.write_bytes(b""),
        lambda path: path.write_bytes(b"\n"),
        lambda path: path.unlink(),
    ],
    ids=["emptied", "one byte", "deleted"],
)
def test_a_lost_database_is_not_taken_for_a_new_world_and_its_log_is_kept(crashed, spoil):
    spoil(crashed)
    before = kept(crashed)
    assert before["world.db-wal"]
    with pytest.raises(StoreError, match=r"damaged|missing"):
        Store.open(crashed.parent)
    with pytest.raises(StoreError):
        audit(crashed.parent)
    assert kept(crashed) == before


@pytest.mark.parametrize(
    "spoil",
    [lambda data: bytes(100) + data[100:], lambda data: data[:-4096], lambda data: data[:-2048]],
    ids=["header", "last page", "half a page"],
)
def test_a_lost_header_or_end_is_reported_and_left_as_it_is(database, spoil):
    database.write_bytes(before := spoil(database.read_bytes()))
    with pytest.raises(StoreError, match="damaged"):
        Store.open(database.parent)
    assert database.read_bytes() == before


def test_of_a_big_file_a_start_checks_what_it_loads_and_audit_the_rest(database, monkeypatch):
    monkeypatch.setattr("moo.store.database.CHECKED_WHOLE_BYTES", 0)
    overwrite_page_of(database, "results")
    Store.open(database.parent).close()
    assert audit(database.parent).problems
    overwrite_page_of(database, "records")
    with pytest.raises(StoreError, match="damaged"):
        Store.open(database.parent)


def test_a_first_start_that_was_killed_is_begun_again(folder):
    folder.mkdir()
    (folder / "world.new").write_bytes(b"SQLite for")
    with closing(Store.open(folder)) as store:
        assert not store.load().players
    assert not (folder / "world.new").exists()
