"""One web client's socket: a single request, and then a reply or a WebSocket.

With one request to a connection, nothing idles between requests and none can be pipelined.
"""

import logging
import re
from collections.abc import Callable
from typing import Any

from twisted.internet.protocol import Protocol

from moo.app.ports import Clock
from moo.net.bounded_writer import BoundedWriter
from moo.net.read_throttle import ReadThrottle
from moo.net.sockets import address_of
from moo.text.refusal import Refused
from moo.web.http.admission import WebAdmission
from moo.web.http.request import Request, parse
from moo.web.http.response import Response
from moo.web.websocket import WebSocketConnection, handshake_fault

log = logging.getLogger(__name__)

LONGEST_HEAD = 16 * 1024
REQUEST_SECONDS = 10

_END_OF_HEAD = re.compile(rb"\n\r?\n")


class WebConnection(Protocol):
    transport: Any

    def __init__(
        self,
        admission: WebAdmission,
        route: Callable[[Request], Response],
        new_websocket: Callable[[ReadThrottle, BoundedWriter, str], WebSocketConnection],
        clock: Clock,
        most_unsent: int,
    ) -> None:
        self._admission = admission
        self._route = route
        self._new_link = new_websocket
        self._clock = clock
        self._writer = BoundedWriter(clock, most_unsent)
        self._head = bytearray()
        self._release: Callable[[], None] | None = None
        self._output: WebSocketConnection | None = None

    def connectionMade(self) -> None:
        self._writer.attach(self.transport)
        self._peer = address_of(self.transport.getPeer())
        # With no reply, which a browser that connected early would take for its next page.
        self._deadline = self._clock.call_later(REQUEST_SECONDS, self._writer.close)
        if refusal := self._count_as(self._peer):
            self._send(refusal)

    def dataReceived(self, data: bytes) -> None:
        if not self._writer.open:
            return
        if self._output is not None:
            self._output.feed(data)
            return
        searched = max(len(self._head) - 2, 0)
        self._head += data
        if end := _END_OF_HEAD.search(self._head, searched, LONGEST_HEAD):
            head, rest = bytes(self._head[: end.end()]), bytes(self._head[end.end() :])
            self._head.clear()
            self._deadline.cancel()
            self._serve(head)
            self.dataReceived(rest)
        elif len(self._head) >= LONGEST_HEAD:
            status = 431 if b"\n" in self._head[:LONGEST_HEAD] else 414
            self._send(Response.text(status, "That request is too long."))

    def connectionLost(self, reason: Any = None) -> None:
        self._writer.lost()
        self._deadline.cancel()
        self._stop_counting()
        if self._output is not None:
            self._output.lost()

    def _serve(self, head: bytes) -> None:
        request = parse(head, _Capped(self._writer, self.transport))
        if request is None:
            self._send(
                Response.text(400, "That is not an HTTP request. This port is for browsers.")
            )
            return
        try:
            response = self._answer(request)
        except Exception:
            log.exception("A web request failed.")
            response = Response.text(500, "Something went wrong on our side. Please try again.")
        if response is not None:
            self._send(response, head_only=request.method == "HEAD")

    def _answer(self, request: Request) -> Response | None:
        """None if the connection has become a WebSocket."""
        if request.method not in ("GET", "HEAD"):
            return Response.text(405, "Only GET and HEAD work here.", Allow="GET, HEAD")
        if request.has_body:
            return Response.text(413, "No request here takes a body.")
        address = self._admission.client(self._peer, request.headers.get("x-forwarded-for", ""))
        if address is None:
            return Response.text(400, "The proxy's X-Forwarded-For header holds no address.")
        if request.path == "/ws":
            return self._upgrade(request, address)
        if address != self._peer and (refusal := self._count_as(address)):
            return refusal
        return self._route(request).as_asked(request.headers)

    def _upgrade(self, request: Request, address: str) -> Response | None:
        origin, host = request.headers.get("origin"), request.headers.get("host", "")
        local = address_of(self.transport.getHost())
        # Every browser sends an origin, and other programs could send any they liked.
        if origin is not None and not self._admission.is_our_page(
            origin, host=host, peer=self._peer, local=local
        ):
            return Response.text(
                403, "Only this site's pages may connect. See the setting web.url."
            )
        if fault := handshake_fault(request):
            return fault
        self._stop_counting()  # The hub counts it from here on.
        throttle = ReadThrottle(
            self.transport, self._clock, self._admission.input_rate_limit(address)
        )
        self._output = self._new_link(throttle, self._writer, address)
        self._output.accept(request)
        return None

    def _count_as(self, address: str) -> Response | None:
        """The refusal, if there is no room."""
        self._stop_counting()
        try:
            self._release = self._admission.admit(address)
        except Refused as refusal:
            return Response.text(429, str(refusal))
        return None

    def _stop_counting(self) -> None:
        if self._release is not None:
            self._release()
            self._release = None

    def _send(self, response: Response, *, head_only: bool = False) -> None:
        self._writer.write(response.encoded(head_only=head_only))
        self._writer.close()


class _Capped:
    """The transport that Twisted is given, so that its own writes, such as pongs, are capped."""

    def __init__(self, writer: BoundedWriter, transport: Any) -> None:
        self._writer = writer
        self.write, self.loseConnection = writer.write, writer.close
        self.getPeer, self.getHost = transport.getPeer, transport.getHost

    @property
    def disconnecting(self) -> bool:
        return not self._writer.open
