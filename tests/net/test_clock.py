from random import Random
from types import SimpleNamespace

import pytest
from twisted.internet.task import Clock

from moo.net.clock import ReactorClock


def test_calls_are_made_on_time_unless_cancelled():
    reactor, made = Clock(), []
    clock = ReactorClock(reactor)
    clock.call_later(2, lambda: made.append("later"))
    clock.call_later(-1, lambda: made.append("overdue"))
    clock.call_later(1, lambda: made.append("cancelled")).cancel()
    reactor.advance(1)
    assert made == ["overdue"]
    reactor.advance(1)
    assert made == ["overdue", "later"]


def test_cancelling_twice_or_too_late_is_harmless():
    reactor, made = Clock(), []
    calls = [ReactorClock(reactor).call_later(at, lambda: made.append("made")) for at in (1, 2)]
    reactor.advance(1)
    for call in calls * 2:
        call.cancel()
    reactor.advance(1)
    assert made == ["made"]


def test_work_is_counted_to_within_a_millisecond_and_waiting_is_not(monkeypatch):
    machine = SimpleNamespace(wall=50.0, cpu=7.0)
    clocks = SimpleNamespace(perf_counter=lambda: machine.wall, thread_time=lambda: machine.cpu)
    monkeypatch.setattr("moo.net.clock.time", clocks)
    clock, chance = ReactorClock(Clock()), Random(0)
    for _ in range(1000):
        seconds = chance.choice((0.00001, 0.0001, 0.01))
        machine.wall += seconds
        machine.cpu += chance.choice((0, seconds))
        assert clock.cpu() == pytest.approx(machine.cpu, abs=0.0011)
