"""Requests, responses, and the routes that turn one into the other."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from email.utils import formatdate
from hashlib import sha256
from typing import Self, TypeAlias

from attrs import Factory, evolve, frozen
from twisted.internet.defer import Deferred

HTML = "text/html; charset=utf-8"
_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; media-src 'self';"
    " connect-src 'self'; form-action 'self'; frame-ancestors 'none'; base-uri 'none'"
)
_ALWAYS = {
    "Content-Security-Policy": _POLICY,
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "no-referrer",
    "Cache-Control": "no-cache",
    "Connection": "close",
}
_CONDITIONS = {
    "if-none-match": "HTTP_IF_NONE_MATCH",
    "if-range": "HTTP_IF_RANGE",
    "range": "HTTP_RANGE",
}


@frozen
class Response:
    status: int
    body: bytes = b""
    headers: Mapping[str, str] = Factory(dict)

    @classmethod
    def text(cls, status: int, line: str, **headers: str) -> Self:
        headers["Content-Type"] = "text/plain; charset=utf-8"
        return cls(status, f"{line}\n".encode(), headers)

    @classmethod
    def redirect(cls, path: str) -> Self:
        # Not permanent, because the operator may rename any page.
        return cls.text(302, f"See {path}", Location=path)

    @classmethod
    def file(cls, body: bytes, content_type: str, **headers: str) -> Self:
        tag = f'"{sha256(body).hexdigest()[:20]}"'
        return cls(200, body, {"Content-Type": content_type, "ETag": tag, **headers})

    def conditional(self, headers: Mapping[str, str]) -> Self:
        """Of a file, nothing if the client has it, or the part it wants, as Safari's audio does."""
        environ = {key: headers[name] for name, key in _CONDITIONS.items() if name in headers}
        if not (environ and "ETag" in self.headers):
            return self
        # Slow to import, because it brings a server and a client of its own.
        import werkzeug
        from werkzeug.exceptions import RequestedRangeNotSatisfiable

        environ["REQUEST_METHOD"] = "GET"
        file = werkzeug.Response(self.body, headers=self.headers).make_conditional(environ)
        # A range that cannot be met, or a date too big to read, gets the whole file.
        with suppress(RequestedRangeNotSatisfiable, OverflowError):
            file.make_conditional(environ, file.status_code == 200, len(self.body))
        return evolve(self, status=file.status_code, body=file.data, headers=dict(file.headers))

    def all_headers(self) -> list[tuple[str, str]]:
        ours = {"Date": formatdate(usegmt=True), "Content-Length": str(len(self.body))}
        return list({**_ALWAYS, **ours, **self.headers}.items())


@frozen
class Request:
    method: str
    path: str
    query: Mapping[str, list[str]]
    headers: Mapping[str, str]  # Names in lower case; repeats are joined by commas.
    body: bytes = b""
    address: str = ""  # The client's, behind any proxy.
    from_our_page: bool = False


NOT_OUR_PAGE = Response.text(403, "Only this site's pages may connect. See the setting web.url.")


@frozen
class Route:
    respond: Callable[[Request], Response | Deferred[Response]]
    methods: tuple[str, ...] = ("GET", "HEAD")
    longest_body: int = 0


Router: TypeAlias = Callable[[str], Route]  # Every path has a route, if only to say 404.
