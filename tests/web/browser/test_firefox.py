"""The main flow in Firefox. The other browser tests use Chromium."""

import time

import pytest
from marionette_driver import By, Wait
from marionette_driver.errors import NoSuchElementException, StaleElementException
from marionette_driver.keys import Keys

from tests.support.client import PASSWORD, PATIENCE
from tests.support.firefox import driven_firefox
from tests.web.browser.visitor import DOUBLE_CLICK_SECONDS

pytestmark = pytest.mark.slow


class Tab:
    def __init__(self, firefox):
        self.firefox = firefox

    def sees(self, path):
        """The element at this XPath, once it is shown."""

        def shown(firefox):
            found = firefox.find_element(By.XPATH, path)
            return found.is_displayed() and found

        passing = (NoSuchElementException, StaleElementException)
        return Wait(self.firefox, PATIENCE, ignored_exceptions=passing).until(shown, message=path)

    def hears(self, text):
        self.sees(f'//*[@id="log"]/p[contains(., "{text}")]')

    def press(self, path):
        self.sees(path)
        time.sleep(DOUBLE_CLICK_SECONDS)  # Or the page would take the press for a slip.
        self.sees(f"{path}[not(@aria-disabled) and not(ancestor::*[@data-fresh])]").click()

    def type(self, line):
        """Wherever focus is."""
        self.firefox.get_active_element().send_keys(line, Keys.ENTER)


def test_a_newcomer_plays_keeps_their_seat_over_a_reload_and_quits(server, tmp_path):
    with driven_firefox(tmp_path) as firefox:
        tab = Tab(firefox)
        firefox.navigate(server.url)
        tab.press('//button[.="Create a character"]')
        for line in ("Ada", PASSWORD, PASSWORD):
            tab.type(line)
        tab.hears("Welcome, Ada.")
        tab.press('//*[@id="lobby"]//li[h3="Pig"]//button[.="Play a computer"]')
        tab.press('//*[@id="moves"]//button[.="Roll"]')
        tab.hears("You roll")

        firefox.refresh()
        tab.sees('//*[@id="table"]//h2[.="Pig"]')
        tab.sees('//*[@id="moves"]//button[.="Roll"]')

        tab.type("quit")
        tab.sees('//form[@id="sign-in"]')
        assert not firefox.find_elements(By.CSS_SELECTOR, "#log p")
