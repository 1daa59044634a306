import re
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest

from benchmarks.dearest.crowd import USUAL, fill
from benchmarks.dearest.situations import among_programs
from benchmarks.dearest.trials import trials
from benchmarks.dearest.venue import Venue
from benchmarks.dearest.workshop import furnish

pytestmark = [pytest.mark.slow, pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")]


def test_the_dearest_lines_are_listed_beside_the_baseline_and_decide_the_exit_code():
    command = [sys.executable, "-m", "benchmarks.dearest", "--quick", "way"]
    root = Path(__file__).parents[2]
    done = subprocess.run(command, cwd=root, capture_output=True, text=True, timeout=300)
    assert re.search(r"\| A \w+: `way .* \| \d+\.\d \| \d+ \|", done.stdout), done.stderr
    assert "| Baseline: `look`" in done.stdout
    assert len(re.findall(r": (met|MISSED)\.", done.stdout)) == 2
    assert done.returncode == ("MISSED" in done.stdout)


def test_the_workshops_lines_reach_its_programs_time_after_time(tmp_path):
    proofs = {
        ".": "You save bell:ring, with 299 lines.",
        "@edit bell:ring 30 5": "You save bell:ring",
        "ring bell": "From the bell: Dong.",
        "say pet the game": "pet: Dong.",
        "workshop": "pet: Dong.",
        "pick 99": "Homemade Hunch: p p",
        "put bell in chest": "You put",
        "read letter": "wrote",
    }
    with closing(Venue(tmp_path / "data")) as venue:
        fill(venue, USUAL)
        furnish(venue, USUAL.things)
        by_line = {trial.line.text: trial for trial in trials(among_programs(), (), ())}
        for line in [*proofs, *["say pet the game"] * 10]:
            trial = by_line[line]
            trial.run(venue, lambda send: send())
            assert proofs[line] in venue.clients[trial.situation.player].reply, line
