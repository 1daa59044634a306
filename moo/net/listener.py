"""Letting clients in from a listening socket."""

import socket
from collections.abc import Callable
from typing import Any

from twisted.internet.protocol import Factory, Protocol

from moo.net.eager_transport import EagerTransport

BUSY_PAUSE_SECONDS = 0.02


class Listener(Factory):
    """While the server is busy with logins, it lets newcomers in one at a time.

    They would only join the queue for a password check, and greeting a whole crowd at once
    holds up those who are playing. The rest wait in the system's backlog.
    """

    def __init__(
        self,
        reactor: Any,
        listening: socket.socket,
        connection: Callable[[], Protocol],
        is_busy: Callable[[], bool],
    ) -> None:
        self._reactor = reactor
        self._connection = connection
        self._is_busy = is_busy
        self._is_paused = False
        with listening:
            self._port = reactor.adoptStreamPort(listening.fileno(), listening.family, self)
        self._port.transport = EagerTransport  # Twisted takes no argument for it.

    def close(self) -> None:
        self._port.stopListening()

    def buildProtocol(self, addr: object) -> Protocol:
        if not self._is_paused and self._is_busy():
            self._is_paused = True
            self._port.pauseProducing()
            self._reactor.callLater(BUSY_PAUSE_SECONDS, self._resume)
        # Unlike `Factory.forProtocol`, this leaves a connection with the factory it came with.
        return self._connection()

    def _resume(self) -> None:
        self._is_paused = False
        self._port.numberAccepts = 1  # Twisted adds 20 each time that there were enough waiting.
        self._port.resumeProducing()
