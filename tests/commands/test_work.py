"""No line makes work that grows too fast. The lines come from the registry and the games."""

import re
from contextlib import closing

import pytest

from benchmarks.dearest.crowd import USUAL, fill
from benchmarks.dearest.lines import MAIN_SHAPES
from benchmarks.dearest.situations import situations
from benchmarks.dearest.trials import trials
from benchmarks.dearest.venue import Venue
from moo.commands.registry import all_commands
from tests.support.work import lines_run, pattern_steps, record_patterns

SIZE = 1000  # In bytes.
# Enough to visit each word, thing, room and listener several times, but not each pair of them.
MOST_LINES_RUN = 35_000
# A pattern is counted on this much of a long text, where a quadratic one takes 300 steps a letter.
HEAD, TAIL = 200, 100
MOST_PATTERN_STEPS = 50 * (HEAD + TAIL)


@pytest.fixture(scope="module")
def venue(tmp_path_factory):
    with closing(Venue(tmp_path_factory.mktemp("work") / "data")) as venue:
        under_way = fill(venue, USUAL)[1::2]
        every = trials(situations(under_way, SIZE), MAIN_SHAPES, [SIZE])
        # A short line can still have long work to do after what came before it.
        venue.trials = [trial for trial in every if trial.line.shape or trial.situation.first]
        yield venue


def test_every_command_and_verb_is_tried_with_long_input(venue):
    tried = {trial.line.before.lower() for trial in venue.trials if trial.line.shape}
    verbs = {verb for game in venue.games.values() for verb in game.verbs}
    names = {command.name for command in all_commands().values()}
    assert {f"{word} " for word in names | verbs} <= tried


def test_no_line_runs_too_many_lines_of_python(venue):
    # The work of `@reload` is set by the help files, whatever is typed.
    typed = [trial for trial in venue.trials if not trial.line.before.startswith("@reload")]
    # Whoever first needs an index pays for making it, so a line that is over has a second try.
    over = [trial for trial in typed if trial.run(venue, lines_run) > MOST_LINES_RUN]
    counts = {str(trial): trial.run(venue, lines_run) for trial in over}
    assert not {line: count for line, count in counts.items() if count > MOST_LINES_RUN}


def test_no_pattern_backtracks_far_over_a_long_line(venue, monkeypatch):
    uses = {}

    def record(pattern, method, text):
        if len(text) > SIZE / 2:
            uses.setdefault((pattern, method, text[:HEAD] + text[-TAIL:]), str(trial))

    record_patterns(monkeypatch, record)
    for trial in venue.trials:
        if trial.line.shape:
            trial.run(venue, lambda send: send())
    monkeypatch.undo()
    slow = {
        use[0].pattern: where
        for use, where in uses.items()
        if pattern_steps(*use, MOST_PATTERN_STEPS) > MOST_PATTERN_STEPS
    }
    assert len({pattern for pattern, _, _ in uses}) > 20
    assert not slow


@pytest.mark.parametrize(
    ("pattern", "method", "piece", "is_slow"),
    [
        (r"([^\s=]+) ?= ?([^\s=]*)", "findall", "x", True),
        (r"([^\s=]+) ?= ?([^\s=]*)", "match", "x", False),
        (r" *= *", "sub", " ", True),
        (r" ?= ?", "sub", " ", False),
        (r"(.*) to (.*)!", "fullmatch", " to ", True),
        (r"(.+?) to (.*)", "fullmatch", " to ", False),
        (r"(x+|y)+z", "match", "x", True),
    ],
)
def test_the_count_of_steps_tells_slow_patterns_from_their_quick_twins(
    pattern, method, piece, is_slow
):
    text = piece * ((HEAD + TAIL) // len(piece))
    steps = pattern_steps(re.compile(pattern), method, text, MOST_PATTERN_STEPS)
    assert (steps > MOST_PATTERN_STEPS) == is_slow
