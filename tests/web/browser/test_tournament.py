import re

import pytest
from playwright.sync_api import expect

pytestmark = pytest.mark.slow


def test_a_tournament_is_opened_started_and_begun_from_the_lobby(player, server):
    player.create("Ada")
    rival = server.create("Bo")
    expect(player.page.locator("#lobby")).to_contain_text("Bo is here.")  # Which moves the buttons.
    player.page.get_by_label("Fee in credits").fill("25")
    player.press("Open a knockout")
    player.press("Open Pig")
    player.hears("You open a knockout of Pig for 25 credits.")
    rival.send("tournament join Ada 25")
    player.hears("Bo enters the tournament")
    player.page.wait_for_timeout(300)  # A lobby stands for a moment.
    player.field.focus()
    player.type("tournament", until="Entered: you and Bo.")
    assert not player.violations()
    player.press("Start the tournament")
    player.press(re.compile("^Ready"))
    rival.send("ready")
    player.hears("Pig begins, with")
    assert not player.violations()
