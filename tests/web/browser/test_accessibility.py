"""What axe, and a phone's small screen, make of every page."""

import re
from itertools import cycle

import pytest
from playwright.sync_api import expect

from moo.games import discover
from tests.web.browser.visitor import DESKTOP, PHONE

pytestmark = pytest.mark.slow

GAMES = discover()
LOOKS = [("light", DESKTOP), ("dark", PHONE), ("dark", DESKTOP), ("light", PHONE)]
HELP = ["", "gadgets/", "gadgets/holdem", "playing/setup", "?q=wager"]
SMALL_SCREENS = [(390, 720), (390, 420), (360, 330), (720, 360)]


def take_look(visitor, look):
    scheme, size = look
    visitor.page.emulate_media(color_scheme=scheme)
    visitor.page.set_viewport_size(size)


def assert_accessible(visitor):
    assert visitor.violations() == []
    assert visitor.page.evaluate("document.documentElement.scrollWidth <= innerWidth")


def test_the_help_pages_are_accessible(visitor, server):
    for path, look in zip(HELP, cycle(LOOKS)):
        take_look(visitor, look)
        assert visitor.page.goto(f"{server.url.rstrip('/')}/help/{path}").ok
        assert_accessible(visitor)


def test_the_page_for_an_unknown_address_is_accessible(visitor, server):
    assert visitor.page.goto(f"{server.url.rstrip('/')}/nowhere").status == 404
    assert_accessible(visitor)
    assert "404" in visitor.faults.pop()


@pytest.mark.parametrize("number, look", list(enumerate(LOOKS[:2])))
def test_the_forms_the_lobby_and_a_question_are_accessible(player, number, look):
    take_look(player, look)
    player.type("Nobody")
    player.type("wrong horse")
    expect(player.page.get_by_text("No character has that name.")).to_be_visible()
    assert_accessible(player)
    player.create(f"Ada{number}")
    assert_accessible(player)
    player.type("play pig 10 vs computer")
    player.type("leave")
    expect(player.page.locator("#question")).to_be_visible()
    assert_accessible(player)
    player.type("@password")
    assert_accessible(player)


@pytest.mark.parametrize("number, key", list(enumerate(GAMES)))
def test_every_game_is_drawn_and_accessible_with_its_moves_in_reach(player, server, number, key):
    take_look(player, LOOKS[number % len(LOOKS)])
    host = server.create(f"Host{number}")
    player.create(f"Guest{number}").sit_with(host, GAMES[key])
    player.await_turn(host)

    view, page = player.state["view"], player.page
    expect(page.locator("#news")).to_have_text("Your turn")
    expect(page.locator(".seat")).to_have_count(len(player.state["seats"]))
    expect(page.locator("#hand .pip")).to_have_count(sum(view["dice"]))
    expect(page.locator("#hand .rank")).to_have_count(len(view["cards"]))
    expect(page.locator(".fact .value")).to_have_text([fact["value"] for fact in view["facts"]])
    expect(page.locator("#overview")).to_have_accessible_name(re.compile("^Your turn"))
    assert_accessible(player)

    for width, height in SMALL_SCREENS:
        page.set_viewport_size({"width": width, "height": height})
        hand = page.locator("#hand > *").all()
        for part in (*hand, player.moves, player.field):
            expect(part).to_be_in_viewport(ratio=0.99)
        assert page.evaluate("document.documentElement.scrollHeight <= innerHeight")
