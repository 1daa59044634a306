from types import SimpleNamespace

from twisted.internet.protocol import Protocol

from moo.net.accept_throttle import Turnstile
from tests.support.fakes import FakeTimer


def test_newcomers_are_let_in_one_at_a_time_only_while_logins_are_queued():
    timer, busy, reading = FakeTimer(), [], [True]
    turnstile = Turnstile(Protocol, timer, lambda: bool(busy))
    turnstile.port = port = SimpleNamespace(
        connected=True,
        disconnecting=False,
        numberAccepts=100,
        stopReading=reading.clear,
        startReading=lambda: reading.append(True),
    )
    turnstile.buildProtocol(None)
    assert reading

    busy.append(True)
    turnstile.buildProtocol(None)
    assert not reading
    timer.advance(1)
    assert (reading, port.numberAccepts) == ([True], 1)

    turnstile.buildProtocol(None)
    port.disconnecting = True
    timer.advance(1)
    assert not reading
