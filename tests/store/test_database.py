import sqlite3
from contextlib import closing

import pytest
from attrs import evolve, frozen

from moo.model.ledger import HOUSE, Transfer
from moo.model.records import Presence, Room
from moo.model.repository import Repository
from moo.model.world import Changes, CommitFailed, World
from moo.store import rows, schema
from moo.store.audit import audit
from moo.store.database import Store
from moo.store.errors import StoreError
from tests.store.worlds import (
    ADA,
    BO,
    BOARD,
    SPARE,
    TAVERN,
    commit,
    contents,
    other_process,
    overwrite_page_of,
    sql,
)


def loaded(folder):
    with closing(Store.open(folder)) as store:
        return store.load()


def test_a_new_folder_is_empty_and_private(folder, store):
    assert not any(contents(store.load()).values())
    for path in (folder, *folder.glob("world.db*")):
        assert path.stat().st_mode & 0o077 == 0


def test_every_commit_is_synced_to_a_write_ahead_log(store):
    assert store._db.execute("PRAGMA journal_mode").fetchone() == ("wal",)
    assert store._db.execute("PRAGMA synchronous").fetchone() == (2,)


def test_changes_and_removals_survive_a_restart(folder, store, world):
    notes = ("'); DROP TABLE records; --", "\x00\U0001f3b2")
    world.players.put(evolve(world.players[ADA], notes=notes, turns_played={"pig": 2}))
    world.things.remove(SPARE)
    world.transfer(Transfer(3, BO, ADA, 950, "all of it"))
    commit(store, world)
    store.close()
    again = loaded(folder)
    assert contents(again) == contents(world)
    assert again.table_of.get(BO).id == BOARD
    assert not again.needs_commit(World().mark())


def test_records_are_loaded_in_order_of_id(store, world):
    for id in (30, 10, 20):
        world.rooms.put(Room(id, "Cell", "Bare."))
    commit(store, world)
    assert [room.id for room in store.load().rooms] == [1, 2, 10, 20, 30]


def test_defaults_and_what_is_not_for_storing_are_left_out(folder, store, world):
    world.tables.put(evolve(world.tables[BOARD], match=object()))
    world.online.put(Presence(ADA, TAVERN, 1))
    commit(store, world)
    assert sql(folder / "world.db", f"SELECT body FROM records WHERE id = {ADA}") == [
        ('{"name":"Ada","password_hash":"hash","room":1}',)
    ]
    assert store.load().tables[BOARD].match is None
    assert not store.load().online


def test_a_new_repository_needs_no_change_in_the_store(store, monkeypatch):
    @frozen
    class Trophy:
        id: int
        years: tuple[int, ...] = ()

    def with_trophies():
        world = World()
        world.stored["trophy"] = Repository(world._journal, Trophy, "trophy")
        return world

    monkeypatch.setattr(rows, "World", with_trophies)
    world = store.load()
    world.stored["trophy"].put(Trophy(1, (2, 3)))
    commit(store, world)
    assert list(store.load().stored["trophy"]) == [Trophy(1, (2, 3))]


def test_an_accounts_latest_transfers_come_newest_first(store, world):
    world.transfer(Transfer(3, BO, ADA, 7, "gift"))
    commit(store, world)
    assert [each.memo for each in store.transfers(ADA, 9)] == ["gift", "wager", "welcome"]
    assert store.transfers(ADA, 1) == [Transfer(3, BO, ADA, 7, "gift")]
    assert store.transfers(SPARE, 9) == []


def test_reading_transfers_takes_no_more_work_in_a_long_ledger(store, world):
    def work_after(count):
        for _ in range(count):
            world.transfer(Transfer(3, HOUSE, BO, 1, "in"))
            world.transfer(Transfer(3, BO, HOUSE, 1, "out"))
        commit(store, world)
        steps = []
        store._db.set_progress_handler(lambda: steps.append(1), 1)
        store.transfers(ADA, 10), store.transfers(BO, 10)
        store._db.set_progress_handler(None, 1)
        return len(steps)

    assert work_after(20) * 1.2 > work_after(2000)


@pytest.mark.parametrize("statement", ["DELETE FROM ledger", "UPDATE ledger SET amount = 1"])
def test_the_ledger_is_append_only(database, statement):
    with pytest.raises(sqlite3.IntegrityError, match="append-only"):
        sql(database, statement)


@pytest.mark.parametrize("amount", [0, 2**70])
def test_a_commit_that_fails_half_way_writes_nothing(store, world, amount):
    with pytest.raises(CommitFailed):
        store.commit(Changes({("thing", SPARE): None}, [Transfer(3, ADA, BO, amount, "bad")]))
    store.commit(Changes({}, []))
    assert contents(store.load()) == contents(world)


def test_a_commit_gives_up_on_another_writer_and_works_once_it_has_gone(folder, store, world):
    world.things.remove(SPARE)
    with closing(sqlite3.connect(folder / "world.db")) as other:
        other.execute("BEGIN IMMEDIATE")
        with pytest.raises(CommitFailed, match="locked"):
            store.commit(world.changes())
    commit(store, world)
    assert SPARE not in store.load().things


def test_a_full_disk_fails_even_an_empty_commit_until_there_is_room(folder):
    code = """
        from resource import RLIMIT_FSIZE, getrlimit, setrlimit
        world = commit(store, furnished())
        world.transfer(Transfer(3, ADA, BO, 7, "gift"))
        roomy = getrlimit(RLIMIT_FSIZE)
        full = (Path(sys.argv[1], "world.db-wal").stat().st_size, roomy[1])
        for limit in (full, roomy):
            setrlimit(RLIMIT_FSIZE, limit)
            for changes in (Changes({}, []), world.changes()):
                try:
                    store.commit(changes)
                    print("written", store.load().balance(BO))
                except CommitFailed:
                    print("failed", store.load().balance(BO))
    """
    with other_process(folder, code) as process:
        said = process.stdout.read().splitlines()
    assert said == ["failed 950", "failed 950", "written 950", "written 957"]
    assert audit(folder).problems == []


def test_a_second_server_is_refused_until_the_first_closes(folder, store):
    with pytest.raises(StoreError, match="in use by another server"):
        Store.open(folder)
    store.close()
    Store.open(folder).close()


def test_kill_9_frees_the_folder_and_loses_no_commit(folder):
    code = """
        world = commit(store, furnished())
        for _ in range(5000):
            world.transfer(Transfer(3, HOUSE, BO, 1, "gift"))
            print(commit(store, world).balance(BO))
        import time; time.sleep(30)
    """
    with other_process(folder, code) as process:
        process.stdout.readline()
        with pytest.raises(StoreError, match="in use by another server"):
            Store.open(folder)
        for _ in range(5):
            assert audit(folder).problems == []
        process.kill()
        told = max(map(int, process.stdout.read().split()), default=951)
    assert audit(folder).problems == []
    assert loaded(folder).balance(BO) in (told, told + 1)


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda path: sql(path, "PRAGMA user_version = 999"), "newer release"),
        (lambda path: sql(path, "PRAGMA application_id = 7"), "not a Tavern MOO database"),
        (lambda path: (path.unlink(), sql(path, "CREATE TABLE a (b)")), "not a Tavern MOO"),
        (lambda path: path.write_text("Dear diary. " * 100), "damaged"),
        (lambda path: path.write_bytes(path.read_bytes()[:9000]), "damaged"),
        (lambda path: overwrite_page_of(path, "ledger"), "damaged"),
    ],
)
def test_a_database_that_cannot_be_used_is_refused_untouched(database, spoil, cause):
    spoil(database)
    before = database.read_bytes()
    for _ in range(2):  # The first refusal must let go of the lock.
        with pytest.raises(StoreError, match=cause):
            Store.open(database.parent)
    assert database.read_bytes() == before


def test_a_file_where_the_folder_should_be_is_refused(folder):
    folder.write_text("notes")
    with pytest.raises(StoreError, match=r"Cannot use .*File exists"):
        Store.open(folder)


@pytest.mark.parametrize(
    ("statement", "cause"),
    [
        (f"UPDATE records SET body = '{{' WHERE id = {ADA}", "player 4"),
        (f"UPDATE records SET body = '{{}}' WHERE id = {ADA}", "player 4"),
        (f"UPDATE records SET body = json_set(body, '$.hat', 1) WHERE id = {ADA}", "player 4.*hat"),
        ("INSERT INTO records VALUES ('dragon', 9, '{}')", "dragon.*newer release"),
        (f"UPDATE accounts SET balance = 1.5 WHERE id = {ADA}", "account 4"),
    ],
)
def test_a_record_that_cannot_be_read_is_named(database, statement, cause):
    sql(database, statement)
    with pytest.raises(StoreError, match=cause):
        loaded(database.parent)


def test_each_migration_happens_once_and_whole_or_not_at_all(database, monkeypatch):
    def good(db):
        db.execute("CREATE TABLE second (a)")

    def bad(db):
        db.execute("DELETE FROM records")
        db.execute("SELECT * FROM nowhere")

    first = len(schema.MIGRATIONS)
    monkeypatch.setattr(schema, "MIGRATIONS", [*schema.MIGRATIONS, good, bad])
    with pytest.raises(StoreError, match="nowhere"):
        Store.open(database.parent)
    assert sql(database, "PRAGMA user_version") == [(first + 1,)]
    schema.MIGRATIONS.pop()
    assert loaded(database.parent).players[ADA].name == "Ada"
