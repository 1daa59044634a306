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
