"""One request from bytes, and its response to bytes. h11 does the reading and writing."""

from collections import defaultdict
from http import HTTPStatus
from urllib.parse import parse_qs, unquote, urlsplit

import h11
from attrs import evolve

from moo.text.english import listed
from moo.web.http.messages import Request, Response, Route, Router

LONGEST_HEAD = 16 * 1024


class HttpCodec:
    def __init__(self, router: Router) -> None:
        self._router = router
        self._http = h11.Connection(h11.SERVER, max_incomplete_event_size=LONGEST_HEAD - 1)
        self._room = LONGEST_HEAD
        self._start: bytes | None = b""  # What has come, until the first line is whole.
        self._method = b""
        self._request: Request | None = None
        self._body = bytearray()

    @property
    def unread(self) -> bytes:
        """What came with the request, after its end."""
        return self._http.trailing_data[0]

    def feed(self, data: bytes) -> Request | Response | None:
        """The request once it is whole, or its refusal. Later data is dropped."""
        if self._http.their_state not in (h11.IDLE, h11.SEND_BODY):
            return None
        if self._start is not None:
            self._start += data
            line, end, rest = self._start.removeprefix(b"\r\n").partition(b"\n")
            may_be_http = line in (b"", b"\r") or line[:1].isalpha()
            if may_be_http and not end and len(self._start) < LONGEST_HEAD:
                return None
            # Health probes often leave `Host` out, which h11 allows only in HTTP/1.0.
            # All that we give up is `100 Continue`, which a small body does not need.
            data, self._start = line.replace(b" HTTP/1.1", b" HTTP/1.0") + end + rest, None
        try:
            return self._read(data)
        except (h11.RemoteProtocolError, ValueError):
            if len(self.unread) < LONGEST_HEAD:
                return Response.text(400, "That is not an HTTP request. This port is for browsers.")
            return Response.text(431 if b"\n" in self.unread else 414, "That request is too long.")

    def encode(self, response: Response) -> bytes:
        status, headers = response.status, response.all_headers()
        head = h11.Response(status_code=status, reason=HTTPStatus(status).phrase, headers=headers)
        if status == 304 or self._method == b"HEAD":
            return self._http.send(head)
        return self._http.send(head) + self._http.send(h11.Data(response.body))

    def _read(self, data: bytes) -> Request | Response | None:
        if self._request is None:
            # h11 would take a head of any length that came in one piece.
            start, data = data[: self._room], data[self._room :]
            self._room -= len(start)
            self._http.receive_data(start)
            if not isinstance(head := self._http.next_event(), h11.Request):
                return None
            self._method = head.method
            self._request = _request(head)
            if refusal := _refusal(self._request, self._router(self._request.path)):
                return refusal
        if data:
            self._http.receive_data(data)
        while isinstance(event := self._http.next_event(), h11.Data):
            self._body += event.data
        return None if event is h11.NEED_DATA else evolve(self._request, body=bytes(self._body))


def _request(head: h11.Request) -> Request:
    """Raises `ValueError` if the target is not a URL."""
    target = head.target.decode()
    url = urlsplit(f"//host{target}" if target.startswith("/") else target)
    values = defaultdict(list)
    for name, value in head.headers:
        values[name.decode()].append(value.decode("latin-1"))
    headers = {name: ",".join(each) for name, each in values.items()}
    return Request(head.method.decode(), unquote(url.path) or "/", parse_qs(url.query), headers)


def _refusal(request: Request, route: Route) -> Response | None:
    """From the head alone, so that a body is read only if it is known to fit."""
    if request.method not in route.methods:
        allowed = ", ".join(route.methods)
        return Response.text(405, f"Only {listed(route.methods)} work here.", Allow=allowed)
    length = int(request.headers.get("content-length", 0))
    if length > route.longest_body or "transfer-encoding" in request.headers:
        why = "That request is too long." if route.longest_body else "No request here takes a body."
        return Response.text(413, why)
    return None
