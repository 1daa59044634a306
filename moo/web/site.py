"""The routes."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from moo.app.application import Hub
from moo.app.ports import Timer
from moo.model.settings import Settings
from moo.web import sounds
from moo.web.help.pages import help_reply, not_found
from moo.web.http.admission import Door
from moo.web.http.connection import WebConnection
from moo.web.http.request import Request
from moo.web.http.response import HTML, Reply
from moo.web.websocket import BrowserLink

STATIC = Path(__file__).with_name("static")
# Not from `mimetypes`, whose answers depend on the machine.
_TYPES = {
    ".css": "text/css; charset=utf-8",
    ".html": HTML,
    ".js": "text/javascript; charset=utf-8",
    ".svg": "image/svg+xml",
}
_SOUNDS = {f"/sounds/{name}.wav": name for name in sounds.NAMES}


def web_service(
    hub: Hub, settings: Settings, timer: Timer, metrics: Callable[[], Reply] | None = None
) -> Callable[[], WebConnection]:
    return partial(
        WebConnection,
        door=Door(hub.doorman, settings.web),
        route=partial(_route, hub, _static_files(), metrics),
        new_link=partial(BrowserLink, hub.connect, timer),
        timer=timer,
        most_unsent=settings.limits.unsent_kib * 1024,
    )


def _static_files() -> dict[str, Reply]:
    """Read once, so that no request's path is ever looked for on the disk."""
    return {
        f"/static/{path.name}": Reply.file(path.read_bytes(), _TYPES[path.suffix])
        for path in STATIC.iterdir()
        if path.suffix in _TYPES
    }


def _route(
    hub: Hub, files: dict[str, Reply], metrics: Callable[[], Reply] | None, request: Request
) -> Reply:
    path = request.path
    if file := files.get("/static/index.html" if path == "/" else path):
        return file
    if path in _SOUNDS:
        return Reply.file(sounds.wav(_SOUNDS[path]), "audio/wav")
    if path == "/healthz":
        return Reply.text(200, "OK") if hub.can_commit else Reply.text(503, "Cannot save.")
    if path == "/metrics" and metrics is not None:
        return metrics()
    match [part for part in path.split("/") if part]:
        case [first, *names] if first.lower() == "help":
            return help_reply(hub.help, request, names)
    return not_found(hub.help, path)
