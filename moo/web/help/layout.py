"""The frame of the help and the leaders. All text reaches HTML through Twisted's escaping."""

from collections.abc import Sequence
from typing import Any

from attrs import frozen
from twisted.python.failure import Failure
from twisted.web.template import Tag, flattenString, tags

from moo.domain.contact import with_contact
from moo.model.settings import Server
from moo.web.help.article import HELP
from moo.web.http.messages import HTML, Response

LEADERS = "/leaders/"


@frozen
class Page:
    heading: str
    content: Any
    back: Sequence[tuple[str, str]] = ()  # The lists that it is in, with addresses, widest first.
    words: str = ""
    status: int = 200


def framed(page: Page, server: Server) -> Response:
    head = tags.head(
        tags.meta(charset="utf-8"),
        tags.meta(name="viewport", content="width=device-width, initial-scale=1"),
        tags.title(f"{page.heading} - {server.name}"),
        tags.link(rel="icon", href="/static/icon.svg"),
        tags.link(rel="stylesheet", href="/static/base.css"),
        tags.link(rel="stylesheet", href="/static/help.css"),
    )
    main = Tag("main")(tags.h1(page.heading), page.content, id="content")
    body = tags.body(_header(server.name, page.words), main, _footer(page.back, server))
    document = b"<!DOCTYPE html>\n" + _flattened(tags.html(head, body, lang="en"))
    return Response(page.status, document, {"Content-Type": HTML})


def _header(name: str, words: str) -> Tag:
    return tags.header(
        tags.a("Skip to the text", href="#content", class_="skip"),
        tags.nav(
            tags.a(f"{name} help", href=HELP, class_="name"),
            tags.a("Leaders", href=LEADERS),
            tags.a("Play", href="/"),
            **{"aria-label": "Site"},
        ),
        tags.form(
            tags.label("Search the help", for_="q", class_="visually-hidden"),
            tags.input(type="search", id="q", name="q", value=words),
            tags.button("Search"),
            action=HELP,
            role="search",
        ),
        id="top",
    )


def _footer(back: Sequence[tuple[str, str]], server: Server) -> Tag:
    ways = [("top", "#top"), *reversed(back)]
    return tags.footer(
        tags.nav(
            tags.ul([tags.li(tags.a(f"Back to {name}", href=to)) for name, to in ways]),
            **{"aria-label": "Back"},
        ),
        tags.p(
            "There is a seat for you at the table. ",
            tags.a("Come in and explore the tavern", href="/"),
            ", right here in your browser.",
            class_="invitation",
        ),
        tags.p(with_contact("", server)) if server.contact else [],
    )


def _flattened(document: Tag) -> bytes:
    # Nothing in a page waits, so the result is there at once.
    results: list[bytes | Failure] = []
    flattenString(None, document).addBoth(results.append)
    [result] = results
    if isinstance(result, Failure):
        result.raiseException()
    return result
