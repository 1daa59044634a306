"""The browser client's own socket."""

import pytest
from wsproto.frame_protocol import CloseReason

from moo.app.browser.updates import LOBBIES_AT_ONCE, LOBBY_SECONDS
from moo.app.input_queue import Notice
from moo.text.typed import LONGEST_LINE
from tests.web.tab import Tab


@pytest.fixture
def ada(site):
    return Tab(site).create("Ada")


def seen(tab):
    state = tab.latest("Table.State")
    return state["board"], state["step"]


@pytest.mark.parametrize(
    "line, shown",
    [
        ("  look ", "look"),
        ("give 5 to Nobody", "give 5 to Nobody"),
        ("@create a box", "@create a box"),
        ("hunter22", ""),
        ("conect Ada hunter22", ""),
        ("password hunter22 hunter33", ""),
        ("CONNECT Ada hunter22", "connect"),
        ("create Bo hunter22", "create"),
        ("@password hunter22 hunter33", "@password"),
        ("@newpassword Ada hunter22", "@newpassword"),
    ],
)
def test_the_receipt_shows_only_commands_and_never_their_passwords(ada, line, shown):
    ada.type(line)
    assert ada.latest("Page.Done")["shown"] == shown
    assert "hunter" not in str(ada.items)


@pytest.mark.parametrize("first", ["play blackjack vs computer", "setup"])
@pytest.mark.parametrize("slip", ["12345678", "correct horse", "password old-one new-one"])
def test_a_password_is_not_shown_when_a_game_or_a_question_takes_any_line(ada, first, slip):
    ada.type("drop board")
    ada.type(first)
    assert ada.type(slip)
    assert ada.latest("Page.Done")["shown"] == ""


def test_a_page_is_sent_to_the_form_and_never_asked_for_a_password(ada):
    assert ada.type("@password") == []
    assert ada.latest("Page.Form") == {"form": "password"}
    assert ada.type("credits") == ["You have 1,000 credits."]


def test_a_press_counts_only_for_the_turn_that_was_seen(site, ada):
    ada.type("play pig vs computer")
    site.clock.advance(30)
    site.tavern.chance.outcomes.append(4)
    before = seen(ada)
    assert ada.type("roll", before)[0].startswith("You roll")
    after = seen(ada)
    for stale in (before, (after[0] + 1, after[1])):
        assert ada.type("hold", stale) == ["The game had moved on, so that press did nothing."]
    assert seen(ada) == after


def test_a_press_counts_though_others_have_bet_in_the_same_round(site, ada):
    bo = site.tavern["Bo"]
    ada.type("play roulette 0")
    bo.type("join Ada 0")
    ada.type("start")
    before = seen(ada)
    bo.type("bet 5 on red")
    assert "You bet 5 on black." in ada.type("bet 5 on black", before)
    [felt] = ada.latest("Page.Moves")["controls"]
    assert [spot["answer"] for spot in felt["shape"]["spots"] if spot["chips"]] == ["black"]


def test_a_page_that_was_taken_over_is_told_and_cannot_come_back_by_itself(site, ada):
    telnet = site.tavern.log_in("Ada")
    assert ada.latest("Page.Ended") == "elsewhere"
    assert ada.come_back("&auto=1").latest("Page.Ended") == "elsewhere"
    assert telnet.type("quit") == ["Goodbye."]
    assert ada.come_back("&auto=1").latest("Page.Ended") == "elsewhere"
    assert ada.come_back().name == "Ada"


@pytest.mark.parametrize("waited", ["11000", "9" * 500, "-1", "nan", ""])
def test_a_retry_gives_way_only_to_a_client_that_came_after_its_player_asked(site, ada, waited):
    site.tavern.log_in("Ada")
    site.clock.advance(10)
    assert ada.come_back(f"&auto=1&waited={waited}").latest("Page.Ended") == "elsewhere"
    assert ada.come_back("&auto=1&waited=9000").name == "Ada"


def test_after_a_restart_a_page_gives_way_to_a_client_that_came_first(site, ada):
    site.restart()
    site.tavern.log_in("Ada")
    assert ada.come_back("&auto=1").latest("Page.Ended") == "elsewhere"


def test_a_page_comes_back_by_itself_over_its_own_dead_socket(ada):
    dead = ada.wire
    assert ada.come_back("&auto=1").name == "Ada"
    assert dead.closed


def test_a_shutdown_does_not_end_a_page(site, ada):
    site.tavern.app.shut_down()
    assert (ada.latest("Page.Ended"), ada.name) == (None, None)


def test_a_ping_is_answered_and_brings_a_lobby_that_has_changed(site, ada):
    ada.type("announcements off")
    site.tavern["Bo"].type("snug")
    site.clock.advance(1)
    site.tavern["Bo"].type("play liars-dice 20")
    sent = len(ada.items)
    for _ in range(2):
        site.clock.advance(LOBBY_SECONDS)
        ada.ping()
    packages = [item["package"] for item in ada.items[sent:] if "package" in item]
    assert packages == ["Page.Alive", "Page.Lobby", "Page.Alive"]
    assert "Join for 20 credits" in str(ada.latest("Page.Lobby"))


def test_one_line_to_a_crowd_rebuilds_a_few_lobbies_at_once_and_the_rest_soon(site):
    crowd = [Tab(site).create(f"Guest{number}") for number in range(2 * LOBBIES_AT_ONCE)]
    site.tavern["Bo"]
    site.clock.advance(5)
    site.tavern["Bo"].type("play liars-dice 20")
    rebuilt = [tab for tab in crowd if "Join for 20" in str(tab.latest("Page.Lobby"))]
    assert 0 < len(rebuilt) <= LOBBIES_AT_ONCE
    site.clock.advance(1)
    assert all("Join for 20" in str(tab.latest("Page.Lobby")) for tab in crowd)


def test_a_line_is_made_safe_and_a_long_one_is_dropped(ada):
    assert ada.type("say one \n\x1b[31mtwo.") == ['You say, "one two."']
    assert ada.type("say " + "x" * LONGEST_LINE) == [Notice.LONG_LINE.value]


@pytest.mark.parametrize(
    "message", ["look", "[]", '{"text": 1, "number": 1}', '{"text": "\\ud800"}']
)
def test_a_message_that_is_no_line_closes_the_socket(ada, message):
    ada.wire.type(message)
    assert ada.wire.close_code == CloseReason.UNSUPPORTED_DATA
