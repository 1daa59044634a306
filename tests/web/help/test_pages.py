from urllib.parse import quote

from tests.web.wire import Page

MARKUP = '"><script>alert(1)</script>&amp;'


def test_links_from_the_list_reach_every_topic_and_none_is_broken(site):
    headings, waiting = {}, {"/help/"}
    while waiting:
        response = site.get(path := waiting.pop())
        assert response.status == 200, path
        page = Page(response)
        [headings[path]] = page.all("h1")
        assert page.all("html", "lang") == ["en"]
        assert len(page.all("main")) == 1
        assert not page.all("script")
        links = set(page.all("a", "href"))
        assert {"/", "/help/", "#top"} <= links
        ids = {f"#{element.get('id')}" for element in page.elements}
        assert all(link in ids for link in links if link.startswith("#"))
        waiting |= {link for link in links if link.startswith("/help/")} - headings.keys()
    for topic in site.tavern.app.help.topics:
        path = f"/help/{topic.category}/{topic.slug}"
        assert headings[path] == f"{topic.category} help: {topic.title}"


def test_a_game_has_headings_steps_commands_and_a_way_back(site):
    page = Page(site.get("/help/gadgets/pig"))
    assert {"Rules", "Example", "Commands"} <= set(page.all("h2"))
    assert page.all("ol", "start") == ["1"]
    assert "roll" in page.all("code")
    assert page.links["buy pig"] == "/help/money/buy"
    assert page.links["Back to the gadgets list"] == "/help/gadgets/"
    assert page.all("a", "href").count("/help/playing/setup") == 1


def test_other_spellings_lead_to_the_one_address(site):
    dice = "/help/gadgets/liars-dice"
    for typed, meant in {
        "/help": "/help/",
        "/help?q=a+b%0d%0a": "/help/?q=a+b",
        "/Help/Gadgets": "/help/gadgets/",
        "/help//gadgets//": "/help/gadgets/",
        f"{dice}/": dice,
        "/help/GADGETS/Liar's%20Dice": dice,
        "/help/gadgets/cheat": dice,
        "/help/money/cheat": dice,
        "/help/cheat": dice,
    }.items():
        response = site.get(typed)
        assert (response.status, response.headers["Location"]) == (302, meant)


def test_a_miss_suggests_the_nearest_topic(site):
    for path in ("/help/gadgets/blakjack", "/blackjack.html"):
        response = site.get(path)
        assert response.status == 404
        assert "/help/gadgets/blackjack" in Page(response).all("a", "href")


def test_search_lists_what_it_finds_or_says_that_it_found_nothing(site):
    assert "/help/playing/setup" in Page(site.get("/help/?q=WAGER")).all("a", "href")
    assert b"No help page has those words." in site.get("/help/?q=xyzzy").body
    assert Page(site.get("/help/?q=+")).all("h1") == ["Help"]


def test_a_search_for_any_name_of_a_page_puts_that_page_first(site):
    def first_found(words):
        page = Page(site.get(f"/help/?q={quote(words)}"))
        return next((link for link in page.all("a", "href") if link.count("/") == 3), None)

    assert first_found("Liar's Dice") == "/help/gadgets/liars-dice"
    for topic in site.tavern.app.help.topics:
        for name in topic.names:
            assert first_found(name) == f"/help/{topic.category}/{topic.slug}", name


def test_the_front_page_begins_by_pointing_newcomers_to_their_guide(site):
    page = Page(site.get("/help/"))
    assert page.all("p")[0] == "New here? Start with the guide for newcomers."
    assert page.links["Start with the guide for newcomers"] == "/help/basics/newcomers"


def test_help_files_and_searches_stay_text(open_site, tmp_path):
    folder = tmp_path / "help" / "caf\xe9"
    folder.mkdir(parents=True)
    (folder / "menu.txt").write_text(
        f"title: {MARKUP}\n\n# {MARKUP}\n\n- `{MARKUP}`\n- `help pig`\n- `help search {MARKUP}`\n"
    )
    site = open_site(content={"help": str(folder.parent)})
    topic = Page(site.get(site.get("/help/menu").headers["Location"]))
    search = Page(site.get(f"/help/?q={quote(MARKUP)}"))
    assert topic.all("h2") == topic.all("code")[:1] == search.all("input", "value") == [MARKUP]
    assert topic.links["help pig"] == "/help/gadgets/pig"
    for page in (topic, search, Page(site.get("/help/")), Page(site.get(f"/{quote(MARKUP)}"))):
        assert not page.all("script")


def test_code_is_shown_line_for_line_with_its_indents(site):
    page = Page(site.get("/help/programming/first-program"))
    code = page.all("pre")
    assert 'if "key" in args:\n    tell("Try the chest! Try the chest!")\n' in code[-1]


def test_a_published_game_has_a_page_whose_words_stay_text_and_follow_its_edits(site):
    tavern, path = site.tavern, "/help/gadgets/odd-one"
    tavern["Wiz"].type(f"@claim {tavern.app.claim_code}", "@create $board named Odd One")
    tavern["Wiz"].type("@program odd:rules", f"'''{MARKUP}'''", ".")
    assert site.get(path).status == 404
    tavern["Wiz"].type("@publish odd")
    page = Page(site.get(path))
    assert any(text.startswith(f"Odd One: {MARKUP}") for text in page.all("p"))
    assert not page.all("script")
    tavern["Wiz"].type("@edit odd:rules 1 'Be odd.'")
    assert "Odd One: Be odd." in Page(site.get(path)).all("p")
    assert any(line.startswith("Odd One: A game") for line in tavern["Bo"].type("help gadgets"))
