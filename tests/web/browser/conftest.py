import pytest
from playwright.sync_api import sync_playwright

from tests.support.programs import require
from tests.support.server import Server
from tests.web.browser.visitor import DESKTOP, Visitor


@pytest.fixture(scope="module")
def browser():
    chromium = require("chromium")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium, args=["--disable-gpu"])
        yield browser
        browser.close()


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    """Shared by a module's tests, so each has characters of its own."""
    with Server(tmp_path_factory.mktemp("server")) as running:
        yield running


@pytest.fixture
def visitor(browser):
    """With cookies of their own. Each test must end with no error in the console."""
    with browser.new_context(reduced_motion="reduce", viewport=DESKTOP) as context:
        visitor = Visitor(context.new_page())
        yield visitor
    assert not visitor.faults


@pytest.fixture
def player(visitor, server):
    """At the sign-in form."""
    visitor.page.goto(server.url)
    return visitor
