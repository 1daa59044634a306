"""Writing to a client that may have stopped reading, for which Twisted would buffer for ever."""

from typing import Any

from twisted.internet.interfaces import IPushProducer
from zope.interface import implementer  # type: ignore[import-untyped]

from moo.app.ports import Cancellable, Clock

CLOSING_SECONDS = 5


@implementer(IPushProducer)
class BoundedWriter:
    """Cuts off a client that falls too far behind. Any transport that takes a producer will do.

    The transport says when its buffer is full and when it is empty again. What is written
    in between counts as unsent.
    """

    __slots__ = ("_clock", "_deadline", "_most_unsent", "_transport", "_unsent", "open")

    def __init__(self, transport: Any, clock: Clock, most_unsent: int) -> None:
        self._transport = transport
        self._clock = clock
        self._most_unsent = most_unsent
        self._unsent: int | None = None
        self._deadline: Cancellable | None = None
        self.open = True
        transport.registerProducer(self, True)

    def write(self, data: bytes) -> None:
        if not (data and self.open):
            return
        if self._unsent is not None:
            self._unsent += len(data)
            if self._unsent > self._most_unsent:
                self.open = False
                self._transport.abortConnection()
                return
        self._transport.write(data)

    def close(self) -> None:
        """Hang up when all is sent, or after a few seconds if it never is."""
        if self.open:
            self.open = False
            self._deadline = self._clock.call_later(
                CLOSING_SECONDS, self._transport.abortConnection
            )
            self._transport.unregisterProducer()
            self._transport.loseConnection()

    def lost(self) -> None:
        self.open = False
        if self._deadline is not None:
            self._deadline.cancel()

    def pauseProducing(self) -> None:
        if self._unsent is None:
            self._unsent = 0

    def resumeProducing(self) -> None:
        self._unsent = None

    def stopProducing(self) -> None:
        self.open = False
