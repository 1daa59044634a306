"""One telnet client: the `Link` that the application writes to, and the driver of its `Client`."""

import json
import logging
from collections.abc import Callable
from typing import Any

from twisted.internet.interfaces import IHalfCloseableProtocol
from twisted.internet.protocol import Protocol
from zope.interface import implementer  # type: ignore[import-untyped]

from moo.app.link import Client, Link, Timer
from moo.net.outlet import Outlet
from moo.net.sockets import address_of
from moo.net.telnet.codes import GMCP, subnegotiation
from moo.net.telnet.decoder import Decoder
from moo.net.telnet.events import Overlong, Request, WebRequest
from moo.net.telnet.negotiation import OPENING, Negotiation
from moo.text.typed import safe

log = logging.getLogger(__name__)

Connect = Callable[[Link, str], Client]


@implementer(IHalfCloseableProtocol)
class TelnetConnection(Protocol):
    transport: Any

    def __init__(self, connect: Connect, timer: Timer, most_unsent: int) -> None:
        self._connect = connect
        self._outlet = Outlet(timer, most_unsent)
        self._decoder = Decoder()
        self._negotiation = Negotiation()
        self._unflushed = [OPENING]

    # What Twisted calls.

    def connectionMade(self) -> None:
        self._outlet.attach(self.transport)
        self._client = self._connect(self, address_of(self.transport.getPeer()))

    def dataReceived(self, data: bytes) -> None:
        for event in self._decoder.feed(data):
            if not self._outlet.open:
                return
            if isinstance(event, str):
                self._client.received(event)
            elif isinstance(event, Request):
                self._negotiate(event)
            elif isinstance(event, Overlong):
                self._client.received_too_much()
            elif isinstance(event, WebRequest):
                self.close()

    def readConnectionLost(self) -> None:
        # An unfinished line is left unsaid: "pay Bo 10" may be the start of "pay Bo 100".
        if self._outlet.open:
            self._client.input_ended()

    def writeConnectionLost(self) -> None:
        """Never called, because the server does not half-close."""

    def connectionLost(self, reason: Any = None) -> None:
        self._outlet.lost()
        self._client.lost()

    def _negotiate(self, request: Request) -> None:
        had_gmcp = self._negotiation.gmcp
        # Not by `flush`, which would let out lines that are being held back.
        self._outlet.write(self._negotiation.answer(request))
        if self._negotiation.gmcp != had_gmcp:
            self._client.want_data(self._negotiation.gmcp)

    # What the application calls.

    def line(self, text: str) -> None:
        # UTF-8 has no byte FF, so no text can be taken for a telnet command.
        self._unflushed.append(safe(text).encode() + b"\r\n")

    def prompt(self, text: str) -> None:
        self.line(text)

    def data(self, package: str, payload: object) -> None:
        if not self._negotiation.gmcp:
            return
        try:
            message = f"{package} {json.dumps(payload)}"
        except (TypeError, ValueError):
            log.exception("%s was not sent, because it is not JSON.", package)
        else:
            self._unflushed.append(subnegotiation(GMCP, message.encode()))

    def hide_input(self, hidden: bool) -> None:
        self._unflushed.append(self._negotiation.hide_input(hidden))

    def flush(self) -> None:
        output = b"".join(self._unflushed)
        self._unflushed.clear()
        self._outlet.write(output)

    def close(self) -> None:
        self.hide_input(False)
        self.flush()
        self._outlet.close()
