"""The routes."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from moo.app.application import Application
from moo.app.ports import Clock
from moo.model.settings import Settings
from moo.web import sounds
from moo.web.help.pages import help_response, not_found
from moo.web.http.admission import WebAdmission
from moo.web.http.connection import WebConnection
from moo.web.http.request import Request
from moo.web.http.response import HTML, Response
from moo.web.websocket import WebSocketConnection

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
    app: Application,
    settings: Settings,
    clock: Clock,
    metrics: Callable[[], Response] | None = None,
) -> Callable[[], WebConnection]:
    return partial(
        WebConnection,
        admission=WebAdmission(app.address_limits, settings.web),
        route=partial(_route, app, _static_files(), metrics),
        new_websocket=partial(WebSocketConnection, app.connect, clock),
        clock=clock,
        most_unsent=settings.limits.unsent_kib * 1024,
    )


def _static_files() -> dict[str, Response]:
    """Read once, so that no request's path is ever looked for on the disk."""
    return {
        f"/static/{path.name}": Response.file(path.read_bytes(), _TYPES[path.suffix])
        for path in STATIC.iterdir()
        if path.suffix in _TYPES
    }


def _route(
    app: Application,
    files: dict[str, Response],
    metrics: Callable[[], Response] | None,
    request: Request,
) -> Response:
    path = request.path
    if file := files.get("/static/index.html" if path == "/" else path):
        return file
    if path in _SOUNDS:
        return Response.file(sounds.wav(_SOUNDS[path]), "audio/wav")
    if path == "/healthz":
        return Response.text(200, "OK") if app.can_commit else Response.text(503, "Cannot save.")
    if path == "/metrics" and metrics is not None:
        return metrics()
    match [part for part in path.split("/") if part]:
        case [first, *names] if first.lower() == "help":
            return help_response(app.help, request, names)
    return not_found(app.help, path)
