"""Cards and dice are played by keyboard against computers, and Orca speaks all that follows."""

import re

import pytest

from tests.web.orca.player import at_the_page

pytestmark = pytest.mark.orca

CARD = r"(\d+|jack|queen|king|ace) of (spades|hearts|diamonds|clubs)"
# What Orca may say of its own, before any line, when focus goes from a button to its row.
THE_ROW = r"(?:[\w ]+ tool bar(?: grayed)?\.?|Focus mode|grayed| )*"


@pytest.fixture(scope="module")
def browser():
    """One is enough: other tests hold both to the order of lines."""
    return "chromium"


@pytest.fixture(scope="module")
def signed_in(browser, server):
    with at_the_page(browser, server) as player:
        player.sign_in("Ada")
        yield player


@pytest.fixture
def player(signed_in):
    signed_in.start_afresh()
    yield signed_in
    signed_in.orca.press("alt+c")
    signed_in.orca.listen(lambda: signed_in.orca.spoken, seconds=3, quiet=0)


def reach(player, kind):
    """Type moves until a control of this kind is on offer, and go to it by Shift+Tab."""
    while kind not in player.controls:
        player.command(player.table["moves"][0])
    name = player.controls[kind]["offers"][0]["label"] if kind == "Pick" else "arrow keys"
    player.tab_to(f"{name} tool bar", key="shift+Tab")


def press(player, key, pattern):
    player.orca.press(key)
    heard = player.orca.listen(lambda: re.search(pattern, " ".join(player.orca.spoken)), quiet=0)
    assert re.search(pattern, " ".join(heard)), player.orca.transcript()


def move(player):
    """Press Enter. Every line must then be spoken once, in order, down to the next turn line."""
    player.orca.press("Return")
    lines = player.hears_what_was_sent(after=THE_ROW)
    assert lines[-1].startswith("It's your turn.")
    return " ".join(lines)


def test_in_farkle_a_keep_is_chosen_from_a_grid(player):
    player.command("play farkle vs computer")
    reach(player, "Grid")
    press(player, "Right", r"\d for [\d,]+ push button")
    assert move(player).startswith("You ")


def test_in_yacht_dice_are_toggled_and_kept(player):
    player.command("play yacht vs computer")
    reach(player, "Pick")
    press(player, "Right", r"\d toggle button not pressed")
    press(player, "space", "^pressed")
    press(player, "Tab", r"Keep \d push button")
    assert move(player).startswith("You ")


def test_in_yacht_the_sheet_is_read_as_a_table(player):
    player.command("play yacht vs computer")
    player.command("roll")
    player.command("score chance")
    player.tab_to("Sheet collapsed", key="shift+Tab")  # The window is too small for it to be out.
    press(player, "Return", "Score sheet")
    press(player, "t", "table with 16 rows 3 columns")
    press(player, "Down", "Ones row header")
    press(player, "alt+c", "Command entry.*Focus mode")
    assert player.command("turn") == ["It's your turn."]


def test_in_crazy_eights_one_press_plays_a_card(player):
    player.command("play crazy-eights vs computer")
    reach(player, "Pick")
    assert move(player).startswith("You play")


def test_in_hearts_three_cards_are_passed_and_then_one_is_played(player):
    player.command("play hearts vs 3 computers")
    reach(player, "Pick")
    for _ in range(3):
        press(player, "Right", f"{CARD} toggle button not pressed")
        press(player, "space", "^pressed")
    press(player, "Tab", f"Pass {CARD}, {CARD}, {CARD} push button")
    assert "You pass" in move(player)
    press(player, "Right", f"{CARD} push button")
    assert re.match("You (play|lead)", move(player))
    player.tab_to(", winning", key="shift+Tab")


def test_in_spades_a_card_is_played_to_a_trick(player):
    player.command("play spades vs 3 computers")
    reach(player, "Pick")
    assert re.match("You (play|lead)", move(player))
