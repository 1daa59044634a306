"""A worker that dies or hangs is replaced."""

import os
import signal
from contextlib import closing

import pytest

from moo.sandbox import monty
from moo.sandbox.port import Fault, Script

SUM = Script("", "total = 2 + 2", "total", "", 0)


@pytest.fixture
def sabotage(monkeypatch):
    """Each session's worker gets one of the signals, just as it is given the program."""

    def sabotage(*signals):
        feed, waiting = monty._feed, list(signals)

        def signal_and_feed(session, *rest):
            if waiting:
                os.kill(session.worker_pid, waiting.pop())
            return feed(session, *rest)

        monkeypatch.setattr(monty, "_feed", signal_and_feed)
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
def test_a_run_whose_worker_is_lost_half_way_is_made_again(sandbox, sabotage, blow):
    unsent = sabotage(blow)
    assert sandbox.run(SUM) == "4"
    assert not unsent


def test_the_wait_for_a_lost_worker_is_not_charged_to_the_program(sabotage, monkeypatch):
    ticks = iter([0, 100, 200, 201])
    monkeypatch.setattr(monty, "perf_counter", lambda: next(ticks))
    sabotage(signal.SIGKILL)
    with closing(monty.MontySandbox()) as sandbox:
        sandbox.run(SUM)
    assert sandbox.seconds == 1


def test_a_program_that_loses_two_workers_has_failed_and_the_next_runs(sandbox, sabotage):
    sabotage(signal.SIGKILL, signal.SIGKILL)
    with pytest.raises(Fault, match="it crashed the sandbox"):
        sandbox.run(SUM)
    assert sandbox.run(SUM) == "4"
