"""Letting clients in from a listening socket."""

from collections.abc import Callable
from typing import Any

from twisted.internet.protocol import Factory, Protocol

from moo.app.ports import Clock

BUSY_PAUSE_SECONDS = 0.02


class ThrottledFactory(Factory):
    """While the server is busy with logins, it lets newcomers in one at a time.

    They would only join the queue for a password check, and greeting a whole crowd at once
    holds up those who are playing. The rest wait in the system's backlog.
    """

    port: Any

    def __init__(
        self, connection: Callable[[], Protocol], clock: Clock, is_busy: Callable[[], bool]
    ) -> None:
        self._connection = connection
        self._clock = clock
        self._is_busy = is_busy
        self._is_paused = False

    def buildProtocol(self, addr: object) -> Protocol:
        if not self._is_paused and self._is_busy():
            self._is_paused = True
            self.port.stopReading()
            self._clock.call_later(BUSY_PAUSE_SECONDS, self._resume)
        # Unlike `Factory.forProtocol`, this leaves a connection with the factory it came with.
        return self._connection()

    def _resume(self) -> None:
        self._is_paused = False
        if self.port.connected and not self.port.disconnecting:
            self.port.numberAccepts = 1
            self.port.startReading()
