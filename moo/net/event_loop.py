"""Running the reactor, from the first connection to the last goodbye."""

import signal
import socket
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from twisted.internet.defer import Deferred
from twisted.internet.error import ReactorNotRunning
from twisted.internet.protocol import Protocol
from twisted.internet.task import deferLater
from twisted.logger import (
    FilteringLogObserver,
    LogLevel,
    LogLevelFilterPredicate,
    STDLibLogObserver,
    globalLogBeginner,
)

from moo.net.capacity import CountedTransport, Refusal
from moo.net.clock import ReactorClock
from moo.net.listener import Listener
from moo.net.reactors import install_reactor

DRAIN_SECONDS = 2


class Loop:
    """The process's one reactor."""

    def __init__(self) -> None:
        _log_warnings_only()
        self._reactor = install_reactor()
        # By default it schedules by the wall clock, and setting that would move every deadline.
        self._reactor.seconds = time.monotonic
        self._listeners: list[Listener] = []
        self.clock = ReactorClock(self._reactor)
        self.was_told_to_stop = False

    def call_from_thread(self, action: Callable[[], None]) -> None:
        self._reactor.callFromThread(action)

    def accept(
        self,
        listening: socket.socket,
        connection: Callable[[], Protocol],
        is_busy: Callable[[], bool] = lambda: False,
        refusal: Callable[[], Protocol] = Refusal,
    ) -> None:
        """Make a connection for each client. The socket stays open when the loop has ended."""
        self._listeners.append(
            Listener(self._reactor, listening.dup(), connection, is_busy, refusal)
        )

    def adopt(self, connected: socket.socket, peer: tuple[str, int], protocol: Any) -> None:
        """Serve a client that was accepted before a restart."""
        # An IPv6 address has four parts, which is how Twisted knows it.
        address = peer if connected.family == socket.AF_INET else (*peer, 0, 0)
        no_port: Any = None
        transport = CountedTransport(connected, protocol, address, no_port, 0, self._reactor)
        protocol.makeConnection(transport)

    def on_restart_signal(self, action: Callable[[], None]) -> None:
        if sys.platform != "win32":
            signal.signal(signal.SIGUSR2, lambda *_: self.call_from_thread(action))

    def run(self, started: Callable[[], None], stopping: Callable[[], None]) -> None:
        """Serve until a signal or `end`. What `stopping` writes is given a moment to leave."""
        self._reactor.callWhenRunning(self._catch_signals)
        self._reactor.callWhenRunning(started)
        self._reactor.addSystemEventTrigger(
            "before", "shutdown", lambda: Deferred.fromCoroutine(self._wind_down(stopping))
        )
        self._reactor.run()

    def stop(self) -> None:
        """For good, even if a restart has begun. A signal handler may call it."""
        self.was_told_to_stop = True
        self.end()

    def end(self) -> None:
        """Leave `run` once the work in hand is done."""
        self.call_from_thread(self._stop)

    def _catch_signals(self) -> None:
        # Twisted's handlers answer a second signal with a traceback, and may leave SIGINT ignored.
        numbers = [signal.SIGINT, signal.SIGTERM]
        # Under `nohup` it is ignored already, and must stay so.
        if sys.platform != "win32" and signal.getsignal(signal.SIGHUP) != signal.SIG_IGN:
            numbers.append(signal.SIGHUP)
        for number in numbers:
            signal.signal(number, lambda *_: self.stop())

    def _stop(self) -> None:
        with suppress(ReactorNotRunning):
            self._reactor.stop()

    async def _wind_down(self, stopping: Callable[[], None]) -> None:
        for listener in self._listeners:
            listener.close()
        stopping()
        deadline = self.clock.elapsed() + DRAIN_SECONDS
        while self._reactor.getWriters() and self.clock.elapsed() < deadline:
            await deferLater(self._reactor, 0.01)


def _log_warnings_only() -> None:
    """Hand Twisted's troubles to `logging`, without its remarks on each port and connection."""
    serious: Any = LogLevelFilterPredicate(LogLevel.warn)
    to_logging: Any = STDLibLogObserver()
    observer: Any = FilteringLogObserver(to_logging, [serious])
    globalLogBeginner.beginLoggingTo([observer], redirectStandardIO=False)
