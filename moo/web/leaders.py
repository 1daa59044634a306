"""The page of leaders. It gives names and ratings, and nothing of any one game."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple
from urllib.parse import urlencode

from twisted.web.template import Tag, tags

from moo.app.application import Application
from moo.domain.leaders import WEEK, Leader
from moo.model.ratings import GAMES_TO_LEAD
from moo.model.settings import Server
from moo.text.english import capitalised
from moo.web.help.article import HELP
from moo.web.help.layout import LEADERS, Page, framed
from moo.web.help.pages import tidied
from moo.web.http.messages import Request, Response

MOST_LEADERS = 10
WEEKS_LEADERS = f"{LEADERS}week"


class _Shown(NamedTuple):
    """All that a page is made from."""

    week: bool
    club: str
    tops: tuple[tuple[str, tuple[Leader, ...]], ...]  # Each with its game's title.


def leaders_page(app: Application, server: Server, request: Request, *, week: bool) -> Response:
    typed = tidied(request.query.get("club", [""])[0])
    if request.path != _address(week):
        return Response.redirect(_address(week, typed))
    club = app.club_named(typed) if typed else None
    if typed and club is None:
        return _no_such_club(server, week)
    lists = app.leaders(week=week, club=club.id if club else None)
    tops = tuple((title, tuple(leaders.top(MOST_LEADERS))) for title, leaders in lists)
    return _page(server, _Shown(week, club.name if club else "", tops))


def _address(week: bool, club: str = "") -> str:
    path = WEEKS_LEADERS if week else LEADERS
    return f"{path}?{urlencode({'club': club})}" if club else path


# Making the HTML costs far more than reading the ratings. Kept by its facts, no page is stale.
@lru_cache(maxsize=32)
def _page(server: Server, shown: _Shown) -> Response:
    week, club, tops = shown
    when = f" in the last {WEEK} days" if week else ""
    summary = f"The highest rated players, of those with {GAMES_TO_LEAD} rated games{when}."
    content: list[object] = [
        tags.p(summary, class_="summary"),
        _choices(week, club),
        tags.div([_table(title, top) for title, top in tops if top], class_="leaders"),
    ]
    if not all(top for _, top in tops):
        where = " at the other games" if any(top for _, top in tops) else ""
        content.append(tags.p(f"Nobody is listed yet{where}."))
    content.append(tags.p(tags.a("How ratings work", href=f"{HELP}ratings"), "."))
    heading = f"Leaders{f' in {club}' if club else ''}{' this week' if week else ''}"
    return framed(Page(heading, content, back=[("all leaders", LEADERS)] if club else ()), server)


@lru_cache(maxsize=2)
def _no_such_club(server: Server, week: bool) -> Response:
    content = [tags.p("No club has that name. Type the whole of it."), _choices(week, "")]
    page = Page("Club not found", content, back=[("all leaders", LEADERS)], status=404)
    return framed(page, server)


def _choices(week: bool, club: str) -> Tag:
    def period(label: str, is_week: bool) -> Tag:
        link = tags.a(label, href=_address(is_week, club))
        return link(**{"aria-current": "page"}) if is_week == week else link

    return tags.div(
        tags.nav(period("All time", False), period("This week", True), **{"aria-label": "Period"}),
        tags.form(
            tags.label("Club", for_="club"),
            tags.input(type="text", id="club", name="club", value=club),
            tags.button("Show"),
            action=_address(week),
        ),
        class_="choices",
    )


def _table(title: str, top: Sequence[Leader]) -> Tag:
    """Under a heading, so that a screen reader can jump from game to game."""
    heads = [tags.th(head, scope="col") for head in ("Place", "Player", "Rating")]
    table = tags.table(tags.thead(tags.tr(heads)), tags.tbody([_row(one) for one in top]))
    return tags.div(tags.h2(capitalised(title)), table(**{"aria-label": capitalised(title)}))


def _row(leader: Leader) -> Tag:
    name = tags.th(leader.name, scope="row")
    row = tags.tr(tags.td(str(leader.place)), name, tags.td(f"{leader.points:,}"))
    return row(class_="first") if leader.place == 1 else row
