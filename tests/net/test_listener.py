from types import SimpleNamespace

from twisted.internet.protocol import Protocol

from moo.net.listener import ThrottledFactory
from tests.support.fakes import FakeClock


def test_newcomers_are_let_in_one_at_a_time_only_while_logins_are_queued():
    clock, busy, reading = FakeClock(), [], [True]
    turnstile = ThrottledFactory(Protocol, clock, lambda: bool(busy))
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
    clock.advance(1)
    assert (reading, port.numberAccepts) == ([True], 1)

    turnstile.buildProtocol(None)
    port.disconnecting = True
    clock.advance(1)
    assert not reading
