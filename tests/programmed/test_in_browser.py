import pytest

from tests.programmed.boards import type_the_guides_game
from tests.web.browser.conftest import browser, player, server, visitor  # noqa: F401

pytestmark = pytest.mark.slow


def test_a_programmed_game_is_begun_and_played_by_its_buttons(player, server):  # noqa: F811
    wizard = server.create_wizard()
    type_the_guides_game(wizard)
    wizard.type("@publish hunch")
    player.create("Ada").press("Play a computer at Hunch")
    player.hears("Your die shows")
    assert player.violations() == []
    player.press("Guess 7")
    player.hears("Ada guesses 7")
