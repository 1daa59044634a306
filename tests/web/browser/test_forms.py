"""Signing in and out, and where a password can and cannot go."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.client import PASSWORD
from tests.support.server import Server
from tests.web.browser.visitor import PHONE

pytestmark = pytest.mark.slow


def field(player, label):
    return player.page.get_by_role("textbox", name=label, exact=True)


def assert_explained(player, label, words):
    expect(field(player, label)).to_be_focused()
    expect(field(player, label)).to_have_accessible_description(re.compile(words))
    expect(field(player, label)).to_have_attribute("aria-invalid", "true")


def assert_no_secret(player):
    assert "secret" not in player.page.content()
    values = player.page.locator("input").evaluate_all("all => all.map((input) => input.value)")
    assert "secret" not in str(values) + player.page.url
    assert player.page.evaluate("localStorage.length + sessionStorage.length") == 0
    assert player.page.evaluate("document.cookie") == ""


def test_focus_goes_from_the_name_to_the_password_to_the_command_line(player, server):
    server.create("Ada").close()
    player.listen()
    expect(field(player, "Name")).to_be_focused()
    expect(field(player, "Name")).to_have_attribute("autocomplete", "username")
    player.type("Ada")
    expect(field(player, "Password")).to_have_attribute("autocomplete", "current-password")

    player.type("wrong horse")
    assert_explained(player, "Password", "wrong password")
    player.is_told("wrong password")
    player.type(PASSWORD, until="Welcome back, Ada.")

    expect(player.field).to_be_focused()


def test_focus_goes_to_the_command_line_at_once_and_a_socket_that_fails_is_told(player):
    sockets = []
    player.page.route_web_socket(re.compile(""), lambda socket: sockets.append(socket))
    player.page.reload()
    player.button("Create a character").click()
    for line in ("Zed", PASSWORD, PASSWORD):
        player.type(line)
    expect(player.field).to_be_focused()
    player.page.reload()
    expect(player.field).to_be_focused()

    player.listen()
    sockets[-1].close()
    player.is_told("cannot be reached")


def test_a_name_with_a_space_or_a_taken_one_is_explained_and_only_it_is_retyped(player, server):
    server.create("Mary")
    player.button("Create a character").click()
    for line in ("Mary Robinson", PASSWORD, PASSWORD):
        player.type(line)
    assert_explained(player, "Name", "no spaces")
    player.type("mary")
    player.page.keyboard.press("Enter")
    assert_explained(player, "Name", "taken")
    player.type("Mary-Robinson")
    player.page.keyboard.press("Enter")
    player.hears("Welcome, Mary-Robinson.")


def test_enter_after_a_name_always_leads_to_the_password(player, server):
    server.create("Dave").close()
    player.type("Dvae")
    player.type("secret-guess")
    assert_explained(player, "Name", "No character")
    player.sign_in("Dave")


def test_no_slip_puts_a_password_in_the_page_or_the_history(player):
    player.create("Kit")
    for slip in (
        "secret-one",
        "conect Kit secret-two",
        "  CONNECT  Kit secret-three",
        "create Kat secret-four",
        "password secret-five secret-six",
        "@newpassword Kit secret-seven",
    ):
        player.type(slip)
    player.type("say done", until='You say, "done')
    player.type("@password secret-eight secret-nine")
    player.page.keyboard.press("Escape")

    assert player.history() == ["say done", "@newpassword", "create", "connect"]
    assert_no_secret(player)


def test_a_password_typed_ahead_or_again_after_a_mismatch_lands_in_the_form(player):
    player.create("Lu")
    for line in ("@password", PASSWORD, "secret-new", "secret-nwe"):
        player.type(line)
    assert_explained(player, "New password again", "do not match")
    player.type("secret-new", until="Your password is changed.")

    expect(player.field).to_be_focused()
    assert player.sent == []
    assert_no_secret(player)
    player.page.reload()
    player.hears("Welcome back, Lu.")


def test_deleting_by_the_command_takes_the_password_in_a_form(player):
    player.create("Pat")
    player.type("@delete me secret-one")
    expect(field(player, "Password")).to_have_accessible_description(re.compile("be undone"))
    player.type("secret-two")
    assert_explained(player, "Password", "wrong password")
    assert player.violations() == []
    player.type(PASSWORD)

    expect(field(player, "Name")).to_be_focused()
    expect(field(player, "Name")).to_have_accessible_description("Pat is deleted. Goodbye.")
    assert player.sent == []
    assert_no_secret(player)
    player.create("Pat")


def test_the_account_menu_offers_deleting_and_escape_calls_it_off(player):
    player.create("Quin")
    player.page.get_by_text("Account").click()
    player.button("Delete character").click()
    expect(field(player, "Password")).to_be_focused()
    player.page.keyboard.insert_text(PASSWORD)
    player.page.keyboard.press("Escape")

    expect(player.field).to_be_focused()
    player.type("credits", until="You have 1,000 credits.")


def test_a_long_name_and_contact_fit_a_phone(visitor, tmp_path):
    name = "The <Old> Spaceport Tavern & Grill " + "W" * 60
    with Server(tmp_path, {"server.name": name, "server.contact": "x" * 100}) as server:
        page = visitor.page
        page.set_viewport_size(PHONE)
        page.goto(f"{server.url.rstrip('/')}/help/")
        assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
        page.goto(server.url)
        expect(page.get_by_role("heading", level=1)).to_have_accessible_name(name)
        for part in (page.get_by_role("link", name="Help"), page.get_by_text("x" * 100)):
            expect(part).to_be_in_viewport(ratio=0.99)
        visitor.create("Rae")
        expect(page).to_have_title(name)
        expect(page.get_by_text("Account")).to_be_in_viewport(ratio=0.99)
        page.goto("about:blank")


def test_quit_leaves_a_clean_page_with_a_way_back_in(player, server):
    player.create("Max")
    server.create("Ned").type("page Max a secret")
    player.hears("a secret")
    player.type("say my secret", until="my secret")

    player.type("quit")

    expect(field(player, "Name")).to_be_focused()
    expect(field(player, "Name")).to_have_accessible_description("Goodbye.")
    assert "Max" not in player.page.content()
    assert_no_secret(player)
    player.sign_in("Max")
    assert player.history() == []


def test_a_token_that_has_ended_leads_to_the_form(player):
    player.create("Oz")
    cookies = player.page.context.cookies()
    player.sign_out()
    expect(field(player, "Name")).to_be_focused()

    player.page.context.add_cookies(cookies)
    player.page.reload()

    expect(field(player, "Name")).to_be_focused()
    expect(field(player, "Name")).to_have_accessible_description(re.compile("sign in again"))
