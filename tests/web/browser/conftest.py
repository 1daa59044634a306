import pytest
from playwright.sync_api import sync_playwright

from tests.support.programs import require
from tests.support.server import Server
from tests.web.browser.visitor import DESKTOP, Visitor


@pytest.fixture(scope="module")
def tab():
    chromium = require("chromium")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium, args=["--disable-gpu"])
        yield Visitor(browser.new_page(reduced_motion="reduce"))
        browser.close()


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    """Shared by a module's tests, so each has characters of its own."""
    with Server(tmp_path_factory.mktemp("server")) as running:
        yield running


@pytest.fixture
def visitor(tab):
    """The module's one tab, which must end each test with no error in its console."""
    tab.page.goto("about:blank")
    tab.page.context.clear_cookies()
    tab.faults, tab.state, tab.sent = [], None, []
    tab.page.set_viewport_size(DESKTOP)
    yield tab
    assert not tab.faults


@pytest.fixture
def player(visitor, server):
    """At the sign-in form."""
    visitor.page.goto(server.url)
    return visitor
