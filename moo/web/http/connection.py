"""One web client's socket: a single request, and then a response or a WebSocket.

With one request to a connection, nothing idles between requests and none can be pipelined.
"""

import logging
from collections.abc import Callable
from functools import partial
from typing import Any

from attrs import define, evolve
from twisted.internet.defer import Deferred, maybeDeferred
from twisted.internet.protocol import Protocol
from twisted.python.failure import Failure

from moo.app.ports import ClientInput, Clock
from moo.net.bounded_writer import BoundedWriter
from moo.net.read_throttle import ReadThrottle
from moo.net.sockets import address_of
from moo.text.refusal import Refused
from moo.web.http.admission import WebAdmission
from moo.web.http.codec import HttpCodec
from moo.web.http.messages import NOT_OUR_PAGE, Request, Response, Router
from moo.web.page_socket import PageSocket, page_of
from moo.web.websocket import WebSocketConnection, handshake

log = logging.getLogger(__name__)

REQUEST_SECONDS = 10
FORM_SECONDS = 60  # For its answer, which may wait behind many other passwords.


@define(eq=False, slots=False)
class WebConnection(Protocol):
    _admission: WebAdmission
    _router: Router
    _connect: Callable[..., ClientInput]  # As `Application.connect`.
    _clock: Clock
    _most_unsent: int
    _release: Callable[[], None] | None = None
    _websocket: WebSocketConnection | None = None
    transport: Any = None

    def connectionMade(self) -> None:
        self._codec = HttpCodec(self._router)
        self._writer = BoundedWriter(self.transport, self._clock, self._most_unsent)
        self._peer = address_of(self.transport.getPeer())
        # With no response, which a browser that connected early would take for its next page.
        self._deadline = self._clock.call_later(REQUEST_SECONDS, self._writer.close)
        if refusal := self._count_as(self._peer):
            self._send(refusal)

    def dataReceived(self, data: bytes) -> None:
        if not self._writer.open:
            return
        if self._websocket is not None:
            self._websocket.feed(data)
        elif isinstance(read := self._codec.feed(data), Response):
            self._send(read)
        elif read is not None and (refusal := self._serve(read)):
            self._send(refusal)

    def connectionLost(self, reason: Any = None) -> None:
        self._writer.lost()
        self._deadline.cancel()
        self._stop_counting()
        if self._websocket is not None:
            self._websocket.lost()

    def _serve(self, request: Request) -> Response | None:
        """The refusal, if it goes neither to a route nor to a WebSocket."""
        address = self._admission.client(self._peer, request.headers.get("x-forwarded-for", ""))
        if address is None:
            return Response.text(400, "The proxy's X-Forwarded-For header holds no address.")
        request = evolve(request, address=address, from_our_page=self._is_from_our_page(request))
        if request.path == "/ws":
            return self._upgrade(request)
        if address != self._peer and (refusal := self._count_as(address)):
            return refusal
        if request.method == "POST":
            self._deadline.cancel()
            self._deadline = self._clock.call_later(FORM_SECONDS, self._writer.close)
        response: Deferred[Any] = maybeDeferred(self._router(request.path).respond, request)
        response.addCallback(Response.conditional, request.headers).addCallback(self._send)
        response.addErrback(self._failed)
        return None

    def _is_from_our_page(self, request: Request) -> bool:
        origin, host = request.headers.get("origin"), request.headers.get("host", "")
        return origin is not None and self._admission.is_our_page(
            origin, host=host, peer=self._peer, local=address_of(self.transport.getHost())
        )

    def _upgrade(self, request: Request) -> Response | None:
        is_page, address = "page" in request.query, request.address
        # Every browser sends an origin, and other programs could send any they liked.
        if (is_page or "origin" in request.headers) and not request.from_our_page:
            return NOT_OUR_PAGE
        if isinstance(accepted := handshake(request, self._writer), Response):
            return accepted
        self._deadline.cancel()
        self._stop_counting()  # The application counts it from here on.
        rate_limit = self._admission.input_rate_limit(address)
        throttle = ReadThrottle(self.transport, self._clock, rate_limit)
        connect = partial(
            self._connect, address=address, page=page_of(request) if is_page else None
        )
        kind = PageSocket if is_page else WebSocketConnection
        self._websocket = kind(accepted, connect, self._clock, throttle, self._writer)
        self.dataReceived(self._codec.unread)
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

    def _failed(self, failure: Failure) -> None:
        log.error("A web request failed.", exc_info=failure.value)
        self._send(Response.text(500, "Something went wrong on our side. Please try again."))

    def _send(self, response: Response) -> None:
        self._writer.write(self._codec.encode(response))
        self._writer.close()
