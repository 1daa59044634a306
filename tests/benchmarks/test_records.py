"""That the records benchmark runs and judges rightly. What it measures is no business of a test."""

import sys

import pytest
from attrs import evolve

from benchmarks.records.archive import write_folders
from benchmarks.records.measures import GOAL_MS, LINES, NO_GROWTH, replies, starts

pytestmark = [
    pytest.mark.slow,
    pytest.mark.skipif(sys.platform != "linux", reason="the benchmarks read /proc"),
]


@pytest.fixture(scope="module")
def folders(tmp_path_factory):
    return write_folders(tmp_path_factory.mktemp("records"), characters=20)


def test_every_line_is_answered_in_full_and_both_folders_start(folders):
    figures = [*replies(folders, repeats=1), *starts(folders, rounds=1)]
    goals = [figure.goal for figure in figures if figure.goal]
    assert goals == [GOAL_MS] * len(LINES) + [NO_GROWTH] * 3


def test_an_empty_answer_is_an_error(folders):
    with pytest.raises(RuntimeError, match="'history' was answered with"):
        list(replies(evolve(folders, with_results=folders.without_results), repeats=1))
