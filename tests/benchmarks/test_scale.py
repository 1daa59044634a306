"""That the scale benchmarks run and judge rightly. What they measure is no business of a test."""

import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

from benchmarks.scale.figures import Figure, move_ms
from benchmarks.scale.measures import COMMIT_DELAY, MEASURES, Bench
from benchmarks.scale.pacing import Answer
from benchmarks.scale.population import Population
from benchmarks.scale.venue import open_venue

pytestmark = [
    pytest.mark.slow,
    pytest.mark.skipif(sys.platform != "linux", reason="the benchmarks read /proc"),
]


def test_every_measure_runs_on_a_tiny_world(tmp_path):
    bench = Bench(tmp_path, thousand=4, seconds=0.05, rounds=1)
    assert bench.big_folder.is_dir()
    # Side by side, because nearly all the time goes in starting servers.
    with ThreadPoolExecutor() as pool:
        taken = pool.map(lambda measure: list(measure(bench)), MEASURES.values())
    figures = {each.name: each for some in taken for each in some}
    assert [each.goal for each in figures.values() if each.goal] == [1.3, 100, 1.3, 2, 3]
    assert figures["Slow disk: p50 of a move"].value >= COMMIT_DELAY * 1000


def test_a_refused_move_is_an_error(tmp_path):
    idle = Population(rooms=1, characters=10, playing=False)
    with open_venue(Bench(tmp_path).store("idle", idle)) as venue:
        venue.fill(idle)
        with pytest.raises(RuntimeError, match="'roll' was answered with"):
            venue.driver.run(venue.play(rate=100, seconds=0.01))


def test_a_move_waits_from_when_it_was_due():
    moves = [Answer("move", due=5, at=5 + seconds) for seconds in range(1, 101)]
    answers = [*moves, Answer("login", due=0, at=999)]
    assert (move_ms(answers, 50), move_ms(answers, 99)) == (50_000, 99_000)


@pytest.mark.parametrize(("value", "verdict"), [(1.3, "met"), (1.31, "MISSED")])
def test_a_goal_is_met_only_by_a_figure_within_it(value, verdict):
    assert Figure("CPU", value, "times", 1.3).row().endswith(f"| 1.3, {verdict} |")
