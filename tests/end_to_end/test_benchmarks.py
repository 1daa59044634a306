"""That the benchmarks run and judge rightly. What they measure is no business of a test."""

import sys

import pytest

from benchmarks import commands
from benchmarks.driver import Command, Crowd
from benchmarks.report import Comparison, table
from benchmarks.servers import tavern_server

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="the benchmarks read /proc")


def test_both_servers_answer_every_measured_command(tmp_path):
    comparisons = commands.compare(tmp_path, rounds=2, seconds=0)
    assert [(len(each.ours), len(each.bare)) for each in comparisons] == [(2, 2)] * 3


def test_a_refused_command_is_not_counted_as_work(tmp_path):
    with tavern_server(tmp_path, rooms=1) as server, Crowd(server.port, 1, 2) as crowd:
        assert crowd.repeat(commands.DROP_AND_GET, seconds=0) == 4
        with pytest.raises(RuntimeError, match="drop piano"):
            crowd.repeat([Command("drop piano", proof="You drop")], seconds=0)


@pytest.mark.parametrize(("goal", "verdict"), [(3, "3, met"), (2, "2, MISSED"), (None, "none")])
def test_a_goal_is_judged_by_the_median_round(goal, verdict):
    row = table([Comparison("look", "us", [10, 30, 900], [10, 10, 10], goal)]).splitlines()[-1]
    assert row == f"| look | 30.0 us | 10.0 us | 3.0 (1.0 to 90.0) | {verdict} |"
