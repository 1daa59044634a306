"""The disk takes a commit's bytes and then fails to sync them, so they are in SQLite's log."""

import subprocess
import sys

import pytest

from moo.app.job_runner import CANNOT_SAVE, MAY_HAVE_SAVED
from tests.store.worlds import other_process
from tests.support.programs import require
from tests.support.server import ROOT, Server

pytestmark = [
    pytest.mark.slow,
    pytest.mark.skipif(sys.platform != "linux", reason="the preloaded library is for Linux"),
]

ONCE, FOR_GOOD = 1, 1000


@pytest.fixture
def failing_syncs(tmp_path, monkeypatch):
    """For processes started from now on, as many syncs fail as this file has bytes."""
    library, source = tmp_path / "failing_sync.so", ROOT / "tests/support/failing_sync.c"
    subprocess.run([require("cc"), "-shared", "-fPIC", "-o", library, source], check=True)
    monkeypatch.setenv("LD_PRELOAD", str(library))
    monkeypatch.setenv("FAILING_SYNCS", str(tmp_path / "failing"))
    return tmp_path / "failing"


@pytest.mark.parametrize("end", [Server.kill, Server.stop])
@pytest.mark.parametrize("failures", [ONCE, FOR_GOOD])
def test_a_refused_payment_is_not_there_at_the_next_start(tmp_path, failing_syncs, failures, end):
    with Server(tmp_path) as server:
        ada, _ = server.create("Ada"), server.create("Bo")
        failing_syncs.write_bytes(bytes(failures))
        assert ada.type("pay Bo 10")[-1] == (CANNOT_SAVE if failures == ONCE else MAY_HAVE_SAVED)
        end(server)
        failing_syncs.unlink()
        server.start()
        assert [server.log_in(name).credits for name in ("Ada", "Bo")] == [1000, 1000]
        server.assert_books_balance()


@pytest.mark.parametrize(
    ("failures", "raised"), [(ONCE, "CommitFailed"), (FOR_GOOD, "CommitUncertain")]
)
def test_a_failed_commit_is_uncertain_until_its_undoing_is_synced(
    tmp_path, failing_syncs, failures, raised
):
    code = f"""
        world = commit(store, furnished())
        world.transfer(Transfer(3, ADA, BO, 7, "gift"))
        Path({str(failing_syncs)!r}).write_bytes(bytes({failures}))
        try:
            store.commit(world.changes())
        except CommitFailed as error:
            print(type(error).__name__)
    """
    with other_process(tmp_path / "data", code) as process:
        assert process.stdout.read().split() == [raised]
