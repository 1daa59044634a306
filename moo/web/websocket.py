"""One browser, on a WebSocket.

A text message from the client is typed input. A message to it is one flush: a JSON array of
`{"line": text}`, `{"prompt": text}`, `{"hide_input": bool}` and `{"package": name, "data": any}`.
"""

import logging
import re
from collections.abc import Callable
from contextlib import suppress

import h11
from msgspec import json
from wsproto import ConnectionType, WSConnection, events
from wsproto.frame_protocol import CloseReason
from wsproto.utilities import RemoteProtocolError

from moo.app.ports import ClientInput, ClientOutput, Clock
from moo.net.bounded_writer import BoundedWriter
from moo.net.read_throttle import BYTES_PER_MESSAGE, ReadThrottle
from moo.text.typed import LONGEST_LINE, safe
from moo.web.http.messages import Request, Response

log = logging.getLogger(__name__)

LONGEST_MESSAGE = 64 * 1024
PING_SECONDS = 30

_HANDSHAKE = ("connection", "upgrade", "sec-websocket-key", "sec-websocket-version")
_KEY = re.compile(r"[A-Za-z0-9+/]{22}==")


def handshake(request: Request, writer: BoundedWriter) -> WSConnection | Response:
    """Agree to a WebSocket, or else give the refusal."""
    if request.method == "GET" and _KEY.fullmatch(request.headers.get("sec-websocket-key", "")):
        # wsproto insists on a host, and raises on odd bytes in offers that we never take up.
        headers = [(b"host", b"-")]
        headers += [(name.encode(), request.headers.get(name, "").encode()) for name in _HANDSHAKE]
        with suppress(RemoteProtocolError, h11.ProtocolError, UnicodeError):
            websocket = WSConnection(ConnectionType.SERVER)
            websocket.initiate_upgrade_connection(headers, request.path)
            writer.write(websocket.send(events.AcceptConnection()))
            return websocket
    version = {"Sec-WebSocket-Version": "13"}
    return Response.text(400, "This address takes a WebSocket. To play, open / instead.", **version)


class WebSocketConnection:
    def __init__(
        self,
        websocket: WSConnection,
        connect: Callable[[ClientOutput], ClientInput],
        clock: Clock,
        throttle: ReadThrottle,
        writer: BoundedWriter,
    ) -> None:
        self._websocket = websocket
        self._clock = clock
        self._throttle = throttle
        self._writer = writer
        self._heartbeat = clock.call_later(PING_SECONDS, self._ping)
        self._heard = True
        self._message = bytearray()
        self._hidden = False
        self._unflushed: list[str] = []
        self._client = connect(self)
        self._client.want_data(True)

    # What the connection calls.

    def feed(self, data: bytes) -> None:
        self._throttle.took(len(data))
        self._websocket.receive_data(data)
        for event in self._websocket.events():
            if not self._writer.open:
                return
            if not isinstance(event, events.Message) or event.frame_finished:
                self._throttle.took(BYTES_PER_MESSAGE)
            match event:
                case events.TextMessage():
                    self._collect(event)
                case events.BytesMessage():
                    self._hang_up(CloseReason.UNSUPPORTED_DATA)
                case events.Ping():
                    self._send(event.response())
                case events.Pong():
                    self._heard = True
                case events.CloseConnection():
                    self._hang_up(event.code, event.reason)

    def lost(self) -> None:
        self._throttle.lost()
        self._heartbeat.cancel()
        self._client.lost()

    def _collect(self, piece: events.TextMessage) -> None:
        self._message += piece.data.encode()
        # An unfinished message is taken to have at least a byte to come.
        if len(self._message) + (not piece.message_finished) > LONGEST_MESSAGE:
            self._hang_up(CloseReason.MESSAGE_TOO_BIG)
        elif piece.message_finished:
            message, self._message = self._message, bytearray()
            self._heard = True
            self._take(message)

    def _take(self, message: bytearray) -> None:
        lines = message.splitlines() or [bytearray()]
        self._throttle.took(0, pieces=len(lines))
        for line in lines:
            if len(line) > LONGEST_LINE:
                self._client.received_too_much()
            else:
                self._client.received(safe(line.decode()))

    def _ping(self) -> None:
        if self._heard:
            self._heard = False
            self._send(events.Ping())
            self._heartbeat = self._clock.call_later(PING_SECONDS, self._ping)
        else:
            self._writer.close()

    def _hang_up(self, code: int, reason: str | None = None) -> None:
        self._send(events.CloseConnection(code, reason))
        self._writer.close()

    def _send(self, event: events.Event) -> None:
        if self._writer.open:
            self._writer.write(self._websocket.send(event))

    # What the application calls.

    def line(self, text: str) -> None:
        self._add(line=text)

    def prompt(self, text: str) -> None:
        self._add(prompt=text)

    def data(self, package: str, payload: object) -> None:
        try:
            self._add(package=package, data=payload)
        except (TypeError, ValueError):
            log.exception("%s was not sent, because it is not JSON.", package)

    def takes_sounds(self) -> bool:
        return True

    def sound(self, file: str, msp: bool) -> None:
        self.data("Client.Media.Play", {"name": file, "type": "sound"})

    def hide_input(self, hidden: bool) -> None:
        if hidden != self._hidden:
            self._hidden = hidden
            self._add(hide_input=hidden)

    def flush(self) -> None:
        if self._unflushed:
            self._send(events.TextMessage(f"[{','.join(self._unflushed)}]"))
        self._unflushed.clear()

    def close(self) -> None:
        self.flush()
        self._hang_up(CloseReason.NORMAL_CLOSURE)

    def _add(self, **item: object) -> None:
        self._unflushed.append(json.encode(item).decode())
