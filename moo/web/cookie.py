"""The cookie that holds a browser's token, out of reach of scripts."""

from urllib.parse import urlsplit

from moo.domain.sign_ins import LIFETIME
from moo.web.http.messages import Request

_STEM = "moo-session"


def _is_secure(request: Request) -> bool:
    # By the page's own address, which is right behind any proxy.
    return request.headers["origin"].lower().startswith("https:")


def _name(request: Request) -> str:
    """Cookies ignore ports, and two servers on one machine must not sign each other out."""
    place = urlsplit(request.headers["origin"]).netloc
    _, colon, port = place.rpartition(":")
    suffix = f"-{port}" if colon and port.isascii() and port.isdigit() else ""
    return f"{'__Host-' if _is_secure(request) else ''}{_STEM}{suffix}"


def may_be_signed_in(request: Request) -> bool:
    return _STEM in request.headers.get("cookie", "")


def token_of(request: Request) -> str:
    """For a request from our own page, as is `header`."""
    from werkzeug.http import parse_cookie  # Slow to import.

    return parse_cookie(request.headers.get("cookie", "")).get(_name(request), "")


def header(request: Request, token: str) -> str:
    from werkzeug.http import dump_cookie

    return dump_cookie(
        _name(request),
        token,
        max_age=int(LIFETIME) if token else 0,
        secure=_is_secure(request),
        httponly=True,
        samesite="Lax",
        sync_expires=False,
    )
