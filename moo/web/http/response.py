"""What a route answers, and the headers that go with every answer."""

import re
from collections.abc import Mapping
from email.utils import formatdate
from hashlib import sha256
from http import HTTPStatus
from typing import Self

from attrs import Factory, evolve, frozen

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
_RANGE = re.compile(r"bytes=([0-9]{1,12})-([0-9]{0,12})")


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
    def file(cls, body: bytes, content_type: str) -> Self:
        tag = f'"{sha256(body).hexdigest()[:20]}"'
        return cls(200, body, {"Content-Type": content_type, "ETag": tag})

    def as_asked(self, headers: Mapping[str, str]) -> Self:
        """Of a file, nothing if the client has it, or the part it wants, as Safari's audio does."""
        if (tag := self.headers.get("ETag")) is None:
            return self
        if tag in headers.get("if-none-match", ""):
            return evolve(self, status=304)
        wanted = _RANGE.fullmatch(headers.get("range", ""))
        if wanted and headers.get("if-range", tag) == tag:
            first, size = int(wanted[1]), len(self.body)
            if part := self.body[first : int(wanted[2] or size) + 1]:
                span = {"Content-Range": f"bytes {first}-{first + len(part) - 1}/{size}"}
                return evolve(self, status=206, body=part, headers={**self.headers, **span})
        return self

    def encoded(self, *, head_only: bool = False) -> bytes:
        headers = {
            **_ALWAYS,
            "Date": formatdate(usegmt=True),
            "Content-Length": len(self.body),
            **self.headers,
        }
        lines = [f"HTTP/1.1 {self.status} {HTTPStatus(self.status).phrase}"]
        lines += (f"{name}: {value}" for name, value in headers.items())
        head = "\r\n".join([*lines, "", ""]).encode()
        return head if head_only or self.status == 304 else head + self.body
