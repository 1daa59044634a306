"""One browser, on a WebSocket.

A text message from the client is typed input. A message to it is one flush: a JSON array of
`{"line": text}`, `{"prompt": text}`, `{"hide_input": bool}` and `{"package": name, "data": any}`.
"""

import logging
import re
from collections.abc import Callable
from typing import Any

from msgspec import json
from twisted.web.http_headers import Headers

from moo.app.ports import Cancellable, ClientInput, ClientOutput, Clock
from moo.net.bounded_writer import BoundedWriter
from moo.net.read_throttle import BYTES_PER_MESSAGE, ReadThrottle
from moo.text.typed import LONGEST_LINE, safe
from moo.web.http.request import Request
from moo.web.http.response import Response

log = logging.getLogger(__name__)

LONGEST_MESSAGE = 64 * 1024
PING_SECONDS = 30

_NORMAL, _NOT_TEXT, _TOO_BIG = 1000, 1003, 1009
_CONTROL_FRAME_BYTES = 6
_END_OF_LINE = re.compile(r"\r\n?|\n")
_KEY = re.compile(r"[A-Za-z0-9+/]{22}==")
_HANDSHAKE = {"upgrade": "websocket", "connection": "upgrade", "sec-websocket-version": "13"}


def handshake_fault(request: Request) -> Response | None:
    """Checked here, because Twisted answers a bad handshake with an error in the log."""
    headers = request.headers
    complete = all(
        token in map(str.strip, headers.get(name, "").lower().split(","))
        for name, token in _HANDSHAKE.items()
    )
    if (
        complete
        and request.method == "GET"
        and _KEY.fullmatch(headers.get("sec-websocket-key", ""))
    ):
        return None
    version = {"Sec-WebSocket-Version": _HANDSHAKE["sec-websocket-version"]}
    return Response.text(400, "This address takes a WebSocket. To play, open / instead.", **version)


class WebSocketConnection:
    def __init__(
        self,
        connect: Callable[[ClientOutput, str], ClientInput],
        clock: Clock,
        throttle: ReadThrottle,
        writer: BoundedWriter,
        address: str,
    ) -> None:
        self._connect = connect
        self._clock = clock
        self._throttle = throttle
        self._writer = writer
        self._address = address
        self._client: ClientInput | None = None
        self._heartbeat: Cancellable | None = None
        self._heard = True
        self._unfinished = 0  # Bytes since the last whole message, which Twisted may be holding.
        self._hidden = False
        self._unflushed: list[str] = []

    # What the connection calls.

    def accept(self, request: Request) -> None:
        # Slow to import, because it brings a whole HTTP client with it.
        from twisted.web.websocket import WebSocketResource

        # Only what has been checked goes on, since other headers can make the handshake raise.
        checked = {"host": "-", "sec-websocket-key": request.headers["sec-websocket-key"]}
        request.raw.requestHeaders = Headers({k: [v] for k, v in (checked | _HANDSHAKE).items()})
        WebSocketResource(self).render_GET(request.raw)

    def feed(self, data: bytes) -> None:
        self._throttle.took(len(data))
        self._unfinished += len(data)
        try:
            self._socket.dataReceived(data)
        except Exception:
            # Twisted raises if it has a frame to answer after either side has closed.
            if self._writer.open:
                raise
        if self._unfinished > LONGEST_MESSAGE:
            self._hang_up(_TOO_BIG)

    def lost(self) -> None:
        self._throttle.lost()
        if self._heartbeat is not None:
            self._heartbeat.cancel()
        if self._client is not None:
            self._client.lost()

    # What Twisted calls.

    def buildProtocol(self, request: object) -> Any:
        return self

    def negotiationStarted(self, transport: Any) -> None:
        self._socket = transport

    def negotiationFinished(self) -> None:
        self._heartbeat = self._clock.call_later(PING_SECONDS, self._ping)
        self._client = self._connect(self, self._address)
        self._client.want_data(True)

    def textMessageReceived(self, message: str) -> None:
        self._heard, self._unfinished = True, 0
        if len(message.encode()) > LONGEST_MESSAGE:
            self._hang_up(_TOO_BIG)
        if self._client is None or not self._writer.open:
            return
        lines = _END_OF_LINE.split(message.removesuffix("\n").removesuffix("\r"))
        self._throttle.took(BYTES_PER_MESSAGE, pieces=len(lines))
        for line in lines:
            if len(line.encode()) > LONGEST_LINE:
                self._client.received_too_much()
            else:
                self._client.received(safe(line))

    def bytesMessageReceived(self, data: bytes) -> None:
        self._hang_up(_NOT_TEXT)

    def pongReceived(self, payload: bytes) -> None:
        self._throttle.took(BYTES_PER_MESSAGE)
        self._heard = True
        # Not back to nothing, because a pong may come in the middle of a message.
        self._unfinished = max(self._unfinished - _CONTROL_FRAME_BYTES - len(payload), 0)

    def connectionLost(self, reason: object) -> None:
        """Never called: the connection hears of it first, and calls `lost`."""

    def _ping(self) -> None:
        if not self._heard:
            self._writer.close()
        elif self._writer.open:
            self._heard = False
            self._socket.ping()
            self._heartbeat = self._clock.call_later(PING_SECONDS, self._ping)

    def _hang_up(self, code: int) -> None:
        if self._writer.open:
            self._socket.loseConnection(code)

    # What the application calls.

    def line(self, text: str) -> None:
        self._add(line=safe(text))

    def prompt(self, text: str) -> None:
        self._add(prompt=safe(text))

    def data(self, package: str, payload: object) -> None:
        try:
            self._add(package=package, data=payload)
        except (TypeError, ValueError):
            log.exception("%s was not sent, because it is not JSON.", package)

    def hide_input(self, hidden: bool) -> None:
        if hidden != self._hidden:
            self._hidden = hidden
            self._add(hide_input=hidden)

    def flush(self) -> None:
        if self._unflushed and self._writer.open:
            self._socket.sendTextMessage(f"[{','.join(self._unflushed)}]")
        self._unflushed.clear()

    def close(self) -> None:
        self.flush()
        self._hang_up(_NORMAL)

    def _add(self, **item: object) -> None:
        self._unflushed.append(json.encode(item).decode())
