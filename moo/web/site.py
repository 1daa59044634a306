"""The routes."""

from collections.abc import Callable
from typing import Any

from twisted.web.resource import Resource
from twisted.web.server import Site

from moo.app.hub import Hub
from moo.app.link import Timer
from moo.model.settings import Settings


def web_service(hub: Hub, settings: Settings, timer: Timer) -> Callable[[], Any]:
    site: Any = Site(Resource())  # type: ignore[no-untyped-call]
    return lambda: site.buildProtocol(None)
