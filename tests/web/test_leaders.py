import pytest

from moo.text.durations import DAY
from tests.support.ratings import GAMES, form_club, play
from tests.web.wire import Page


@pytest.fixture
def site(open_site):
    return open_site(games=GAMES)


def rows(site, path="/leaders/"):
    """Place, name and rating, run together."""
    return [row for row in Page(site.get(path)).all("tr") if row != "PlacePlayerRating"]


def test_the_help_links_to_the_leaders_and_they_link_back(site):
    page = Page(site.get(Page(site.get("/help/")).links["Leaders"]))
    assert page.all("h1") == ["Leaders"]
    assert "Nobody is listed yet." in page.all("p")
    assert site.get(page.links["How ratings work"]).headers["Location"] == "/help/playing/ratings"


def test_the_page_is_never_behind_a_game_a_renaming_or_a_deletion(site):
    tavern = site.tavern
    tavern["Wiz"].type(f"@claim {tavern.app.claim_code}")
    play(tavern, "Ada", "Bo", times=4)
    assert rows(site) == []
    play(tavern, "Ada", "Bo")
    assert rows(site) == ["1Ada617", "2Bo446"]
    assert Page(site.get("/leaders/")).all("h2") == ["Highest"]
    tavern["Wiz"].type("@rename Bo to Rob", "@delete Ada", "yes")
    assert rows(site) == ["1Rob446"]


def test_the_week_passes_with_nobody_typing(site):
    play(site.tavern, "Ada", "Bo", times=5)
    week = Page(site.get("/leaders/")).links["This week"]
    assert rows(site, week) == ["1Ada617", "2Bo446"]
    site.clock.advance(7 * DAY)
    assert (rows(site, week), len(rows(site))) == ([], 2)


def test_a_club_is_found_by_its_name(site):
    play(site.tavern, "Ada", "Bo", times=5)
    form_club(site.tavern, "Bo's Owls", "Bo")
    page = Page(site.get("/leaders/?club=+bos+OWLS"))
    assert page.all("h1") == ["Leaders in Bo's Owls"]
    assert rows(site, page.links["This week"]) == ["1Bo446"]
    missing = site.get("/leaders/?club=%3Cscript%3E")
    assert (missing.status, Page(missing).all("h1")) == (404, ["Club not found"])


def test_private_games_leave_the_same_page_whoever_met_whom(open_site):
    pages = []
    for pairs in ((("Ada", "Bo"), ("Cy", "Di")), (("Ada", "Di"), ("Cy", "Bo"))):
        site = open_site(games=GAMES)
        for name in ("Ada", "Bo", "Cy", "Di"):
            site.tavern.log_in(name)
        for pair in pairs:
            play(site.tavern, *pair, times=5, terms="private")
        assert len(rows(site)) == 4
        pages.append(site.get("/leaders/").body)
    assert pages[0] == pages[1]


def test_other_spellings_lead_to_the_one_address(site):
    for typed, meant in {
        "/leaders": "/leaders/",
        "/Leaders/week/": "/leaders/week",
        "/leaders?club=a+b%0d%0a": "/leaders/?club=a+b",
    }.items():
        response = site.get(typed)
        assert (response.status, response.headers["Location"]) == (302, meant)
    assert site.get("/leaders/pig").status == 404
