"""Choosing some of a row of cards or dice, by mouse, by touch and by keyboard."""

import re
from itertools import count

import pytest
from playwright.sync_api import expect

from tests.support.server import ROOT, Server
from tests.web.browser.visitor import Visitor

pytestmark = pytest.mark.slow

NARROW = {"width": 360, "height": 640}
THREE = {"least": 3, "most": 3}
DICE = {"cards": 0, "least": 0, "most": 4}
_numbers = count()


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    folder = tmp_path_factory.mktemp("server")
    info = folder / "lib" / "discard-1.dist-info"
    info.mkdir(parents=True)
    (info / "METADATA").write_text("Name: discard\nVersion: 1\n")
    entry = "discard = tests.web.browser.discard:GAME"
    (info / "entry_points.txt").write_text(f"[tavern_moo.games]\n{entry}\n")
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("PYTHONPATH", f"{info.parent}:{ROOT}")
        with Server(folder) as running:
            yield running


def begin(player, **options):
    terms = " ".join(f"{name}={value}" for name, value in options.items())
    player.create(f"Ada{next(_numbers)}")
    for line in ("store", "buy discard", "drop discard", f"setup 0 {terms}"):
        player.type(line)
    player.type("play", until="It's your turn.")
    player.sent.clear()
    player.look_before_pressing()
    return player.moves.get_by_role("toolbar").first


def keys(player, *names):
    for name in names:
        player.page.keyboard.press(name)


def test_when_one_card_is_wanted_a_press_plays_it_and_the_caret_stays(player):
    row = begin(player)
    player.press("ace of spades")
    expect(row.get_by_role("button")).to_have_count(12)
    assert player.sent == ["shed As"]
    expect(player.field).to_be_focused()


@pytest.mark.parametrize("delay", [0, 150])
def test_a_double_click_does_not_play_the_card_that_takes_its_place(player, delay):
    begin(player).get_by_role("button").nth(3).dblclick(delay=delay)
    player.type("say over", until='You say, "over')
    assert [line.split()[0] for line in player.sent] == ["shed", "say"]


def test_the_cards_are_one_stop_and_arrows_go_by_card_and_by_suit(player):
    begin(player)
    keys(player, "Shift+Tab")
    for key, name in (
        ("Shift+Tab", "ace of spades"),
        ("ArrowRight", "jack of spades"),
        ("ArrowDown", "queen of hearts"),
        ("ArrowDown", "king of diamonds"),
        ("ArrowUp", "queen of hearts"),
        ("End", "8 of clubs"),
        ("ArrowRight", "ace of spades"),
        ("ArrowLeft", "8 of clubs"),
        ("Tab", "Rest"),
        ("Shift+Tab", "8 of clubs"),
    ):
        keys(player, key)
        expect(player.button(name)).to_be_focused()


def test_after_a_card_is_played_focus_waits_on_the_row_where_enter_plays_nothing(player):
    row = begin(player, cards=26)
    player.button("ace of spades").first.press("Enter")
    expect(player.button("ace of spades")).to_have_count(1)
    expect(row).to_be_focused()
    player.look_before_pressing()
    keys(player, "Enter", "Space", "ArrowRight")
    expect(player.button("ace of spades")).to_be_focused()
    assert player.sent == ["shed As"]


def test_several_cards_are_toggled_and_sent_by_a_button_that_names_them(player):
    row = begin(player, **THREE)
    cards = row.get_by_role("button")
    cards.nth(4).click()
    expect(player.button("Choose 2 more")).to_be_disabled()
    for place in (2, 1, 2, 0, 7):
        cards.nth(place).click()
    player.hears("You can choose only 3.")
    expect(row.get_by_role("button", pressed=True)).to_have_count(3)
    assert player.sent == []

    player.press("Shed ace of spades, jack of spades, queen of hearts")

    expect(row.get_by_role("button", pressed=False)).to_have_count(10)
    assert player.sent == ["shed As Js Qh"]


def test_one_of_two_like_dice_can_be_chosen_and_so_can_none(player):
    row = begin(player, **DICE)
    row.get_by_role("button").first.focus()
    keys(player, "Space", "ArrowRight", "ArrowRight", "Space", "Tab")
    expect(player.button("Keep 1, 5")).to_be_focused()
    keys(player, "Enter")
    player.hears("Done: keep 1 5.")
    expect(row).to_be_focused()
    player.look_before_pressing()
    player.press("Keep none")
    player.hears("Done: keep.")


def test_a_choice_survives_what_does_not_change_the_question(player):
    begin(player, **THREE)
    player.button("ace of spades").click()
    player.type("say over", until='You say, "over')
    expect(player.button("ace of spades")).to_have_attribute("aria-pressed", "true")


@pytest.mark.parametrize("options", [{}, DICE], ids=["alone", "beside a grid"])
def test_pieces_no_longer_on_offer_go_and_leave_their_room_and_the_focus(player, options):
    row = begin(player, **options)
    room = row.bounding_box()["height"]
    row.get_by_role("button").first.focus()
    player.press("Rest")
    expect(row.get_by_role("button")).to_have_count(0)
    expect(row).to_be_focused()
    assert row.bounding_box()["height"] == pytest.approx(room, abs=1)
    assert player.violations() == []

    player.field.evaluate("(field) => { field.value = 'rest'; field.form.requestSubmit(); }")
    expect(row.get_by_role("button").first).to_be_enabled()
    keys(player, "ArrowRight")
    expect(row.get_by_role("button").first).to_be_focused()


def test_focus_is_not_left_on_a_spot_that_has_become_another(player):
    begin(player, **DICE)
    player.button("Full house: 25").press("Enter")
    player.hears("Done: fill full house.")
    expect(player.moves.get_by_role("toolbar").last).to_be_focused()


def test_a_grid_of_words_leaves_the_command_line_in_view_above_a_phones_keyboard(player):
    player.page.set_viewport_size({"width": 360, "height": 330})
    begin(player, **DICE)
    for part in (player.moves, player.field):
        expect(part).to_be_in_viewport(ratio=0.99)
    player.press("Chance: 25")
    player.hears("Done: fill chance.")


def test_a_long_hand_is_summarised_by_suit(player):
    begin(player)
    summary = re.compile("You have spades: ace, jack, 8, 5; hearts: queen, 9, 6; diamonds: ")
    expect(player.page.locator("#overview")).to_have_accessible_name(summary)


@pytest.mark.parametrize("options", [THREE, {"cards": 24}, DICE], ids=["13", "24", "dice"])
def test_on_a_narrow_phone_everything_is_in_view_and_large_enough_to_tap(browser, server, options):
    with browser.new_context(viewport=NARROW, has_touch=True, reduced_motion="reduce") as context:
        player = Visitor(context.new_page())
        player.page.goto(server.url)
        pieces = begin(player, **options).get_by_role("button")
        for part in (*player.page.locator("#hand > *").all(), player.moves, player.field):
            expect(part).to_be_in_viewport(ratio=0.99)
        assert min(pieces.first.bounding_box()[side] for side in ("width", "height")) >= 39
        assert player.page.evaluate("""() => [...moves.querySelectorAll("button")].every(
            (button) => button.scrollWidth <= button.clientWidth)""")

        pieces.first.tap()

        assert player.sent or pieces.first.get_attribute("aria-pressed") == "true"
        assert player.violations() == []
        assert not player.faults
