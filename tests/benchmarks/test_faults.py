"""Short runs of `benchmarks.faults`. How long anything took is no business of a test."""

import shutil
import sys

import pytest

from benchmarks.faults import clients, crashes, disk
from benchmarks.faults.nuisances import NUISANCES
from tests.support.server import Server

pytestmark = [
    pytest.mark.slow,
    pytest.mark.skipif(sys.platform != "linux", reason="the checks need Linux"),
]


def test_kills_under_load_lose_nothing_and_a_loss_would_be_seen(tmp_path):
    with Server(tmp_path / "server", crashes.SETTINGS) as server:
        trial = crashes.Trial(server)
        for seconds in (0.02, 0.1):
            trial.kill_after(seconds)
            assert trial.restart() == []
        server.assert_books_balance()

        earlier = shutil.copytree(trial.data, tmp_path / "earlier")
        for party in (trial.tables[0], trial.payers[0]):
            party.act()
        trial.kill_after(0)
        shutil.rmtree(trial.data)
        earlier.rename(trial.data)
        losses = "\n".join(trial.restart())
    assert "Table0Seat0 heard step" in losses
    assert "Payer0 heard of" in losses


def test_a_really_full_disk_refuses_changes_and_recovers(tmp_path):
    try:
        findings = disk.check(tmp_path / "disk")
    except disk.CannotMount as why:
        pytest.skip(f"no file system can be mounted here: {why}")
    assert {finding.met for finding in findings} == {True}, findings


def test_with_no_file_descriptors_left_commits_go_on_and_the_server_recovers(tmp_path, monkeypatch):
    monkeypatch.setattr(clients, "QUIET_SECONDS", 0)
    row = clients.check(tmp_path, NUISANCES["files"], seconds=0.3).cells
    seen = dict(zip(clients.HEADS, row, strict=True))
    assert seen["Faults"] == "none"
    assert int(seen["Log lines"]) <= clients.MOST_LOGGED
