"""Getting in, with nothing to go by but what Orca says."""

import pytest

from tests.support.client import PASSWORD
from tests.web.orca.player import COMMAND_LINE, at_the_page

pytestmark = pytest.mark.orca


def test_each_step_from_a_wrong_password_to_the_welcome_and_out_again_is_spoken(browser, server):
    with at_the_page(browser, server) as player:
        orca = player.orca
        orca.enter("Ada")
        orca.hears("Password password text")
        for _ in range(2):  # The second time, the page looks just as it did.
            orca.enter("wrong horse")
            orca.hears("That is the wrong password")

        # By the button, where Orca is in browse mode, and takes letters for its own commands.
        orca.type(PASSWORD)
        player.tab_to("Sign in push button")
        orca.press("space")
        orca.fall_behind()
        welcome = player.hears_what_was_sent(after=COMMAND_LINE)
        assert welcome[0] == "Welcome back, Ada."
        assert len(welcome) >= 4

        orca.press("F5")
        orca.fall_behind()
        orca.hears("Exits")
        orca.enter("quit")
        orca.hears("Name entry.*Goodbye")
        assert "horse" not in orca.transcript()


def test_when_only_a_second_try_connects_the_welcome_is_spoken_and_typing_works(browser, server):
    with at_the_page(browser, server) as player:
        orca = player.orca
        player.proxy.sockets_to_refuse = 1
        orca.enter("Ada")
        orca.hears("Password password text")
        orca.type(PASSWORD)
        player.tab_to("Sign in push button")
        orca.press("space")
        for _ in range(2):
            orca.fall_behind()
        # It is told only if Orca gets to it before the second try.
        failure = r"The server cannot be reached\. Trying again\.+"
        welcome = player.hears_what_was_sent(after=f"{COMMAND_LINE}(?: {failure})?")
        assert welcome[0] == "Welcome back, Ada."
        assert player.proxy.sockets_to_refuse == 0
        assert player.command("credits")[0].startswith("You have")
