"""The main flow in Chromium, behind nginx as the operators' guide sets it up."""

import pytest
from playwright.sync_api import expect

from tests.support.nginx import Nginx
from tests.support.server import Server
from tests.web.browser.visitor import Visitor

pytestmark = pytest.mark.slow


@pytest.fixture
def secure_url(tmp_path):
    nginx = Nginx(tmp_path / "nginx")
    with Server(tmp_path / "server", nginx.settings) as server, nginx.serving(server.url):
        yield nginx.url


@pytest.fixture
def ada(browser):
    """In a tab that accepts the test's own certificate."""
    with browser.new_context(ignore_https_errors=True) as context:
        yield Visitor(context.new_page())


def test_a_newcomer_plays_keeps_their_seat_by_a_guarded_cookie_and_quits(secure_url, ada):
    page = ada.page
    page.goto(secure_url)
    ada.create("Ada")
    [cookie] = page.context.cookies()
    assert cookie["secure"] and cookie["httpOnly"]
    assert page.evaluate("document.cookie") == ""
    ada.press("Play a computer at Pig")
    ada.press("Roll")
    ada.hears("You roll")

    page.reload()
    expect(page.locator("#table").get_by_role("heading", name="Pig")).to_be_visible()
    expect(ada.button("Roll")).to_be_visible()

    ada.type("quit")
    expect(page.locator("#sign-in")).to_be_visible()
    expect(ada.log).to_be_empty()
    assert not ada.faults
