"""The routes."""

from collections.abc import Callable
from functools import partial
from html import escape
from pathlib import Path
from string import Template

from moo.app.application import Application
from moo.app.ports import Clock
from moo.domain.contact import with_contact
from moo.model.settings import Server, Settings
from moo.web import sounds
from moo.web.account import account_routes
from moo.web.cookie import may_be_signed_in
from moo.web.help.layout import Page, framed
from moo.web.help.pages import help_page, not_found
from moo.web.http.admission import WebAdmission
from moo.web.http.connection import WebConnection
from moo.web.http.messages import HTML, Request, Response, Route
from moo.web.leaders import leaders_page

STATIC = Path(__file__).with_name("static")
# Not from `mimetypes`, whose answers depend on the machine.
_TYPES = {
    ".css": "text/css; charset=utf-8",
    ".html": HTML,
    ".js": "text/javascript; charset=utf-8",
    ".svg": "image/svg+xml",
}


def web_service(
    app: Application,
    settings: Settings,
    clock: Clock,
    metrics: Callable[[], Response] | None = None,
) -> Callable[[], WebConnection]:
    routes = {"/healthz": Route(partial(_health, app))}
    # Read once, so that no request's path is ever looked for on the disk.
    routes |= {f"/static/{f.name}": _file(f) for f in STATIC.iterdir() if f.suffix in _TYPES}
    routes |= {f"/sounds/{name}.wav": _sound(name) for name in sounds.NAMES}
    routes["/"] = routes["/static/index.html"] = _client(settings.server)
    routes |= account_routes(app)
    if metrics is not None:
        routes["/metrics"] = Route(lambda _: metrics())
    otherwise = Route(partial(_page_or_not_found, app, settings.server))
    return partial(
        WebConnection,
        admission=WebAdmission(app.address_limits, settings.web),
        router=lambda path: routes.get(path, otherwise),
        connect=app.connect,
        clock=clock,
        most_unsent=settings.limits.unsent_kib * 1024,
    )


def _file(path: Path) -> Route:
    response = Response.file(path.read_bytes(), _TYPES[path.suffix])
    return Route(lambda _: response)


def _client(server: Server) -> Route:
    """Someone who is coming back must not be shown the form, or hear it, on the way."""
    template = Template((STATIC / "index.html").read_text(encoding="utf-8"))
    contact = with_contact("", server)
    page = template.substitute(name=escape(server.name), contact=escape(contact)).encode()
    returning = page.replace(b'data-view="sign-in"', b'data-view="connecting"')
    # With no referrer at all, a form's origin would be sent as null.
    policy = {"Referrer-Policy": "same-origin"}
    files = [Response.file(body, HTML, **policy) for body in (page, returning)]
    return Route(lambda request: files[may_be_signed_in(request)])


def _sound(name: str) -> Route:
    return Route(lambda _: Response.file(sounds.wav(name), "audio/wav"))


def _health(app: Application, _: Request) -> Response:
    return Response.text(200, "OK") if app.can_commit else Response.text(503, "Cannot save.")


def _page_or_not_found(app: Application, server: Server, request: Request) -> Response:
    match [part for part in request.path.split("/") if part]:
        case [first, *rest] if first.lower() == "leaders" and rest in ([], ["week"]):
            return leaders_page(app, server, request, week=bool(rest))
        case [first, *names] if first.lower() == "help":
            found = help_page(app.help, request, names)
        case _:
            found = not_found(app.help, request.path)
    return framed(found, server) if isinstance(found, Page) else found
