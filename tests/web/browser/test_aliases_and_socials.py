"""In Chromium, an alias changes what is typed, and not what is pressed."""

import pytest

pytestmark = pytest.mark.slow


def test_an_alias_applies_to_a_typed_line_and_not_to_a_button(player, server):
    server.create("Bo")
    player.create("Ada")
    player.type("alias wave bow")
    player.hears("Now wave stands for bow.")
    player.type("wave")
    player.hears("You bow.")
    player.press("Wave")
    player.hears("You wave.")


def test_a_button_begins_a_line_of_mail_for_the_player_to_finish(player, server):
    server.create("Di")
    player.create("Cy")
    player.press("Write mail")
    player.hears("Type a name and your words, and press Enter.")
    player.page.keyboard.type("Di Pig at eight?\n")
    player.hears("You send mail to Di.")
