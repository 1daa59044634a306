import errno
import os
import stat
from contextlib import closing

import pytest

from moo.store import schema
from moo.store.audit import audit
from moo.store.backup import back_up
from moo.store.database import Store
from moo.store.errors import StoreError
from tests.store.worlds import contents, other_process, overwrite_page_of, sql


@pytest.fixture
def target(tmp_path):
    return tmp_path / "backups" / "today"


def test_a_backup_of_a_folder_in_use_is_one_private_file_with_the_same_world(folder, world, target):
    back_up(folder, target)
    assert audit(target).problems == []
    modes = {path.name: stat.S_IMODE(path.stat().st_mode) for path in (target, *target.iterdir())}
    assert modes == {"today": 0o700, "world.db": 0o600}
    with closing(Store.open(target)) as copy:
        assert contents(copy.load()) == contents(world)


def test_backups_balance_while_credits_keep_moving(database, folder, tmp_path):
    paying = """
        world = store.load()
        print("ready")
        while True:
            world.transfer(Transfer(3, HOUSE, ADA, 1, "gift"))
            commit(store, world)
    """
    summaries = set()
    with other_process(folder, paying) as process:
        process.stdout.readline()
        for number in range(1000):
            back_up(folder, tmp_path / str(number))
            report = audit(tmp_path / str(number))
            assert report.problems == []
            summaries.add(report.summary)
            if len(summaries) == 5:
                break
    assert len(summaries) == 5


def test_an_older_format_is_copied_as_it_is(database, folder, target, monkeypatch):
    version = len(schema.MIGRATIONS)
    monkeypatch.setattr(schema, "MIGRATIONS", [*schema.MIGRATIONS, lambda db: None])
    back_up(folder, target)
    for path in (database, target / "world.db"):
        assert sql(path, "PRAGMA user_version") == [(version,)]


def test_an_empty_folder_is_used_but_nothing_is_ever_overwritten(database, folder, target):
    target.mkdir(parents=True)
    back_up(folder, target)
    for taken in (target, folder, database):
        with pytest.raises(StoreError, match="already holds something"):
            back_up(folder, taken)
    assert audit(target) == audit(folder)


def test_a_missing_or_damaged_world_makes_no_backup(database, folder, target):
    with pytest.raises(StoreError, match="no Tavern MOO database"):
        back_up(folder / "nowhere", target)
    overwrite_page_of(database, "ledger_by_source")
    with pytest.raises(StoreError, match="damaged") as refusal:
        back_up(folder, target)
    assert str(database) in str(refusal.value)
    assert not target.exists()


def test_a_full_disk_is_named_and_leaves_nothing(database, folder, target, monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(StoreError, match="today: No space left"):
        back_up(folder, target)
    assert not target.exists()


def test_a_backup_that_was_killed_does_not_start(database, folder, target):
    dying = f"""
        import os
        from moo.store.backup import back_up
        os.fsync = lambda _: os._exit(9)
        back_up(Path(sys.argv[1]), Path({str(target)!r}))
    """
    with other_process(folder, dying) as process:
        assert process.wait() == 9
    with pytest.raises(StoreError, match="never finished"):
        Store.open(target)
    assert not (target / "world.db").exists()
