import re
import subprocess
import sys
from pathlib import Path

import pytest

pytestmark = [pytest.mark.slow, pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")]


def test_the_dearest_lines_are_listed_beside_the_baseline_and_decide_the_exit_code():
    command = [sys.executable, "-m", "benchmarks.dearest", "--quick", "way"]
    root = Path(__file__).parents[2]
    done = subprocess.run(command, cwd=root, capture_output=True, text=True, timeout=300)
    assert re.search(r"\| A \w+: `way .* \| \d+\.\d \| \d+ \|", done.stdout), done.stderr
    assert "| Baseline: `look`" in done.stdout
    assert len(re.findall(r": (met|MISSED)\.", done.stdout)) == 2
    assert done.returncode == ("MISSED" in done.stdout)
