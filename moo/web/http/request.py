"""The head of an HTTP request, read by Twisted. No route takes a body, so none is ever read."""

from collections.abc import Mapping
from contextlib import suppress
from typing import Any
from urllib.parse import parse_qs, unquote, urlsplit

from attrs import frozen
from twisted.web import http


@frozen
class Request:
    method: str
    path: str
    query: Mapping[str, list[str]]
    headers: Mapping[str, str]  # Names in lower case; repeats are joined by commas.
    has_body: bool
    raw: Any  # Twisted's own, which its WebSocket needs.


def parse(head: bytes, transport: Any) -> Request | None:
    """None if it is not HTTP. Twisted may by then have said so on the transport."""
    channel: Any = _Channel()  # type: ignore[no-untyped-call]
    channel.makeConnection(transport)
    # Raised for a length of thousands of digits, and for a target that is not ASCII or a URL.
    with suppress(ValueError):
        channel.dataReceived(head)
        if channel.complete and not transport.disconnecting:
            return _summary(channel.requests[0], channel.has_body)
    return None


def _summary(raw: Any, has_body: bool) -> Request:
    target = raw.uri.decode("ascii")
    url = urlsplit(f"//host{target}" if target.startswith("/") else target)
    headers = {
        name.decode().lower(): b",".join(values).decode("latin-1")
        for name, values in raw.requestHeaders.getAllRawHeaders()
    }
    path = unquote(url.path) or "/"
    return Request(raw.method.decode(), path, parse_qs(url.query), headers, has_body, raw)


class _Unanswered(http.Request):
    def process(self) -> None:
        self.channel.complete = True  # type: ignore[attr-defined]


class _Channel(http.HTTPChannel):
    requestFactory = _Unanswered
    complete = False

    def allHeadersReceived(self) -> None:
        self.has_body, self.length = self.length != 0, 0
        self.requests[-1].gotLength(0)
