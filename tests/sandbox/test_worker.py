"""A worker that dies or hangs is replaced."""

import os
import signal
from contextlib import closing

import pytest
from pydantic_monty import MontySession

from moo.sandbox import monty
from moo.sandbox.port import Fault, Script

SUM = Script("", "total = 2 + 2", "total", "", 0)


class Sabotaged:
    """A session whose worker gets a signal, once it has been fed so many pieces."""

    def __init__(self, session: MontySession, signals, after):
        self._session, self._signals, self._pieces_left = session, signals, after

    def feed_run(self, *piece, **how):
        if self._signals and not self._pieces_left:
            os.kill(self._session.worker_pid, self._signals.pop())
        self._pieces_left -= 1
        return self._session.feed_run(*piece, **how)


@pytest.fixture
def sabotage(monkeypatch):
    def sabotage(*signals, after):
        feed, waiting = monty._feed, list(signals)
        monkeypatch.setattr(
            monty, "_feed", lambda session, *rest: feed(Sabotaged(session, waiting, after), *rest)
        )
        return waiting

    return sabotage


def worker_of(sandbox):
    with sandbox._pool.checkout() as session:
        return session.worker_pid


@pytest.mark.parametrize("blow", [signal.SIGKILL, signal.SIGSTOP])
def test_a_program_is_not_blamed_for_what_befell_an_idle_worker(sandbox, blow):
    os.kill(old := worker_of(sandbox), blow)
    assert sandbox.run(SUM) == "4"
    assert worker_of(sandbox) != old


@pytest.mark.parametrize("blow", [signal.SIGKILL, signal.SIGSTOP])
@pytest.mark.parametrize("after", [1, 2])
def test_a_run_whose_worker_is_lost_half_way_is_made_again(sandbox, sabotage, blow, after):
    unsent = sabotage(blow, after=after)
    assert sandbox.run(SUM) == "4"
    assert not unsent


def test_the_wait_for_a_lost_worker_is_not_charged_to_the_program(sabotage, monkeypatch):
    ticks = iter([0, 100, 200, 201])
    monkeypatch.setattr(monty, "perf_counter", lambda: next(ticks))
    sabotage(signal.SIGKILL, after=1)
    with closing(monty.MontySandbox()) as sandbox:
        sandbox.run(SUM)
    assert sandbox.seconds == 1


def test_a_program_that_loses_two_workers_has_failed_and_the_next_runs(sandbox, sabotage):
    sabotage(signal.SIGKILL, signal.SIGKILL, after=1)
    with pytest.raises(Fault, match="it crashed the sandbox"):
        sandbox.run(SUM)
    assert sandbox.run(SUM) == "4"
