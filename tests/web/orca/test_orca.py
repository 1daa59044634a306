"""What a real Orca says to someone who plays in a real browser, on a busy machine."""

import time

import pytest

from tests.web.orca.player import COMMAND_LINE, at_the_page

pytestmark = pytest.mark.orca


@pytest.fixture(scope="module")
def signed_in(browser, server):
    with at_the_page(browser, server) as player:
        player.sign_in("Ada")
        yield player


@pytest.fixture
def player(signed_in):
    """At no table. Each test leaves focus on the command line, as it found it."""
    signed_in.start_afresh()
    return signed_in


def test_long_replies_are_spoken_once_whole_and_in_order(player):
    for command in ("look", "help setup", "games", "help join", "look", "help pig"):
        assert len(player.command(command)) >= 4


def test_the_same_refusal_four_times_is_heard_four_times(player):
    [first], *others = (player.command("xyzzy") for _ in range(4))
    assert others == [[first]] * 3


def test_no_line_of_fast_talk_is_lost_or_out_of_place(player, server):
    bo = server.create("Bo")
    player.hears_what_was_sent()
    # For long enough that the first lines leave the page's live region while others arrive.
    for number in range(40):
        bo.type(f"say Round {number // 2} is mine.")
        time.sleep(0.05 * (number % 10) + 0.03)
    assert len(player.hears_what_was_sent()) == 40


def test_keys_repeat_the_last_reply_and_step_through_the_log(player):
    lines = player.command("look")
    for key, expected in (
        ("alt+r", lines),
        ("alt+r", lines),
        ("alt+Up", [lines[-1]]),
        ("alt+Up", [lines[-2]]),
        ("alt+Down", [lines[-1]]),
        ("alt+Down", ["End of the log."]),
    ):
        player.orca.press(key)
        player.hears_only(*expected)


def test_one_key_lists_the_others(player):
    player.orca.press("alt+k")
    listed = " ".join(player.orca.hears("Alt is Option"))
    for key in ("Up", "Down", *"RHTSMCK"):
        assert listed.count(f"Alt+{key} ") == 1


def test_keys_tell_the_hand_the_turn_and_the_scores(player):
    player.command("play liars-dice vs computer")
    for key, command in {"h": "hand", "t": "turn", "s": "scores"}.items():
        player.orca.press(f"alt+{key}")
        assert player.hears_what_was_sent() == player.command(command)


def test_keys_work_from_a_button_and_one_goes_back_to_the_command_line(player):
    player.command("play liars-dice vs computer")
    player.tab_to("push button", key="shift+Tab")
    for key in "hts":
        player.orca.press(f"alt+{key}")
        player.hears_what_was_sent()
    player.orca.press("alt+c")
    player.orca.hears("Command entry")
    assert player.command("turn") == ["It's your turn."]


def test_a_whole_game_is_spoken_as_the_server_sent_it(player):
    player.command("play liars-dice vs computer")
    player.command("bid 1 one")
    while player.table["phase"] == "playing":
        player.command("liar")
    assert player.table["winner"] in ("Ada", "Cog")


def test_when_a_pressed_button_goes_away_the_new_focus_is_spoken_and_takes_typing(player):
    for way in ("store", "tavern"):  # Puts the lobby in place of any game that has ended.
        player.command(way)
    player.tab_to("Play a computer", key="shift+Tab")
    player.orca.press("space")
    assert len(player.hears_what_was_sent(after=COMMAND_LINE)) >= 3
    assert player.command("turn") == ["It's your turn."]


def test_a_button_that_begins_a_line_says_what_is_left_to_type(player):
    for way in ("store", "tavern"):
        player.command(way)
    player.tab_to("Start a club", key="shift+Tab")
    player.orca.press("space")
    player.orca.hears("Command entry.*Type its name, and press Enter")
    player.orca.forget()
    assert player.command("Owls")[0].startswith("You create the club Owls.")


def test_when_a_rival_ends_the_game_under_a_focused_move_that_is_spoken(player, server):
    cy = server.create("Cy")
    cy.type("drop board")
    cy.type("setup 0")
    player.hears_what_was_sent()
    player.command("join Cy")
    cy.type("play")
    player.hears_what_was_sent()
    player.tab_to("push button", key="shift+Tab")

    cy.send("leave", "yes")

    player.hears_what_was_sent(after=COMMAND_LINE)
    assert player.table["winner"] == "Ada"
