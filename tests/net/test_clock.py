from twisted.internet.task import Clock

from moo.net.clock import ReactorTimer


def test_calls_are_made_on_time_unless_cancelled():
    clock, made = Clock(), []
    timer = ReactorTimer(clock)
    timer.call_later(2, lambda: made.append("later"))
    timer.call_later(-1, lambda: made.append("overdue"))
    timer.call_later(1, lambda: made.append("cancelled")).cancel()
    clock.advance(1)
    assert made == ["overdue"]
    clock.advance(1)
    assert made == ["overdue", "later"]


def test_cancelling_twice_or_too_late_is_harmless():
    clock, made = Clock(), []
    calls = [ReactorTimer(clock).call_later(at, lambda: made.append("made")) for at in (1, 2)]
    clock.advance(1)
    for call in calls * 2:
        call.cancel()
    clock.advance(1)
    assert made == ["made"]
