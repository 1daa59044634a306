import re
import sys

import pytest

from benchmarks.programs import costs, runaways
from benchmarks.programs.__main__ import main

pytestmark = [pytest.mark.slow, pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")]


def test_every_part_is_measured_and_no_worker_starts_before_a_program(monkeypatch, capsys):
    monkeypatch.setattr(costs, "MOST_MS", 60_000)
    monkeypatch.setattr(runaways, "MOST_P99_MS", 60_000)
    assert main(["--quick"]) == 0
    printed = capsys.readouterr().out
    assert re.search(r"\| A programmed game's move.* \| \d+\.\d\d \(", printed)
    assert len(re.findall(r"\| All three, [^|]* \| [1-9]\d+ \| .* \| met \|", printed)) == 2
    assert "| 0 before, and 1 after | none before, met |" in printed


def test_a_missed_goal_is_marked_and_fails_the_run(monkeypatch, capsys):
    monkeypatch.setattr(costs, "MOST_MS", 0)
    assert main(["--quick", "costs"]) == 1
    assert "at most 0, MISSED" in capsys.readouterr().out
