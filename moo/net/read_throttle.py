"""Reading from a client that may never stop sending, which Twisted would do at full speed."""

from typing import Any

from moo.app.ports import Cancellable, Clock
from moo.model.rate_limit import RateLimit

# The work is mostly by the piece, so each counts as this many more bytes.
BYTES_PER_PIECE = 32
BYTES_PER_MESSAGE = 200  # Of WebSocket or of telnet negotiation, which cost more than a line.


class ReadThrottle:
    """Stops reading while a client is over its rate. TCP holds it back, and loses nothing."""

    __slots__ = ("_clock", "_paused", "_rate_limit", "_transport")

    def __init__(self, transport: Any, clock: Clock, rate_limit: RateLimit | None) -> None:
        self._transport = transport
        self._clock = clock
        self._rate_limit = rate_limit
        self._paused: Cancellable | None = None

    def took(self, size: int, pieces: int = 0) -> None:
        if self._rate_limit is None or self._transport.disconnecting:
            return
        now = self._clock.elapsed()
        self._rate_limit.spend(now, size + pieces * BYTES_PER_PIECE)
        if self._paused is None and (wait := self._rate_limit.wait(now)):
            self._transport.pauseProducing()
            self._paused = self._clock.call_later(wait, self._resume)

    def lost(self) -> None:
        if self._paused is not None:
            self._paused.cancel()

    def _resume(self) -> None:
        self._paused = None
        if not self._transport.disconnecting:
            self._transport.resumeProducing()
