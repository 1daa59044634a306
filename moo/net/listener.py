"""Letting clients in from a listening socket."""

import logging
import socket
from collections.abc import Callable
from typing import Any

from twisted.internet.protocol import Factory, Protocol

from moo.net.capacity import REFUSALS_AT_ONCE, CountedTransport, Refusal, most_sockets

log = logging.getLogger(__name__)

BUSY_PAUSE_SECONDS = 0.02


class Listener(Factory):
    """While the server is busy with logins, it lets newcomers in one at a time.

    They would only join the queue for a password check, and greeting a whole crowd at once
    holds up those who are playing. The rest wait in the system's backlog.

    The last few sockets that the system can hold are for telling clients that it is full.
    """

    def __init__(
        self,
        reactor: Any,
        listening: socket.socket,
        connection: Callable[[], Protocol],
        is_busy: Callable[[], bool],
        refusal: Callable[[], Protocol] = Refusal,
    ) -> None:
        self._reactor = reactor
        self._connection = connection
        self._is_busy = is_busy
        self._refusal = refusal
        self._most_sockets = most_sockets(reactor)
        self._is_paused = False
        self._has_refused = False
        with listening:
            self._port = reactor.adoptStreamPort(listening.fileno(), listening.family, self)
        # Twisted takes no argument for either.
        self._port.transport = CountedTransport
        self._accept_waiting, self._port.doRead = self._port.doRead, self._accept_what_fits

    def close(self) -> None:
        self._port.stopListening()

    def buildProtocol(self, addr: object) -> Protocol:
        if self._room() <= REFUSALS_AT_ONCE:
            return self._refuse()
        if not self._is_paused and self._is_busy():
            self._pause()
        # Unlike `Factory.forProtocol`, this leaves a connection with the factory it came with.
        return self._connection()

    def _room(self) -> int:
        return self._most_sockets - len(CountedTransport.all_open)

    def _accept_what_fits(self) -> None:
        if self._room() > 0:
            self._port.numberAccepts = min(self._port.numberAccepts, self._room())
            self._accept_waiting()
        else:
            self._pause()

    def _refuse(self) -> Protocol:
        if not self._has_refused:
            self._has_refused = True
            most = self._most_sockets - REFUSALS_AT_ONCE
            log.warning("This system holds only %d connections, so more are refused.", most)
        return self._refusal()

    def _pause(self) -> None:
        self._is_paused = True
        self._port.pauseProducing()
        self._reactor.callLater(BUSY_PAUSE_SECONDS, self._resume)

    def _resume(self) -> None:
        self._is_paused = False
        self._port.numberAccepts = 1  # Twisted adds 20 each time that there were enough waiting.
        self._port.resumeProducing()
