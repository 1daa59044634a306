"""The routes that the browser client's forms are posted to. They are internal."""

from functools import partial
from typing import get_args
from urllib.parse import parse_qsl

from attrs import evolve
from msgspec import json
from twisted.internet.defer import Deferred

from moo.app.application import Application
from moo.app.browser.messages import Action, Form, FormResult
from moo.text.typed import LONGEST_LINE
from moo.web import cookie
from moo.web.http.messages import NOT_OUR_PAGE, Request, Response, Route

_FIELDS = ("name", "password", "new", "again", "page")
_JSON = "application/json"
LONGEST_FORM = 3 * LONGEST_LINE * len(_FIELDS)  # A byte may be sent as three.


def account_routes(app: Application) -> dict[str, Route]:
    return {
        f"/account/{action}": Route(partial(_submit, app, action), ("POST",), LONGEST_FORM)
        for action in get_args(Action)
    }


def _submit(app: Application, action: Action, request: Request) -> Response | Deferred[Response]:
    if not request.from_our_page:
        return NOT_OUR_PAGE
    posted = dict(parse_qsl(request.body.decode(errors="replace")))
    fields = {name: posted.get(name, "") for name in _FIELDS}
    response: Deferred[Response] = Deferred()
    app.submit(
        Form(action, cookie.token_of(request), **fields),
        request.address,
        lambda result: response.callback(_response(request, result)),
    )
    return response


def _response(request: Request, result: FormResult) -> Response:
    if _JSON in request.headers.get("accept", ""):
        body = {"problem": result.problem, "about": result.about, "out": result.out}
        response = Response(200, json.encode(body), {"Content-Type": _JSON})
    elif result.problem:  # On a slow link, a form can be sent before its script has come.
        response = Response.text(422, f"{result.problem} Go back to try again.")
    else:
        response = Response.redirect("/")
    headers = {**response.headers, "Cache-Control": "no-store"}
    if result.token is not None:
        headers["Set-Cookie"] = cookie.header(request, result.token)
    return evolve(response, headers=headers)
