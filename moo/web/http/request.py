"""What a route is given, and what it says that it will take."""

from collections.abc import Callable, Mapping
from typing import TypeAlias

from attrs import frozen
from twisted.internet.defer import Deferred

from moo.web.http.messages import Response


@frozen
class Request:
    method: str
    path: str
    query: Mapping[str, list[str]]
    headers: Mapping[str, str]  # Names in lower case; repeats are joined by commas.
    body: bytes = b""


@frozen
class Route:
    respond: Callable[[Request], Response | Deferred[Response]]
    methods: tuple[str, ...] = ("GET", "HEAD")
    longest_body: int = 0


Router: TypeAlias = Callable[[str], Route]  # Every path has a route, if only to say 404.
