"""A score sheet, and who played each card in the middle."""

import re

import pytest
from playwright.sync_api import expect

from moo.games import discover
from tests.web.browser.visitor import DESKTOP

pytestmark = pytest.mark.slow

GAMES = discover()
NARROW = {"width": 360, "height": 640}


def roll_at_yacht(player, server, name):
    host = server.create(f"{name}Host")
    player.create(name).sit_with(host, GAMES["yacht"])
    player.await_turn(host)
    player.type("roll", until="You roll")
    return sum(player.state["view"]["table_dice"])


def test_the_sheet_is_a_table_with_ones_own_column_first_and_its_cells_last(player, server):
    points = roll_at_yacht(player, server, "Ada")
    sheet = player.page.get_by_role("table", name="Score sheet")
    expect(sheet.get_by_role("columnheader")).to_have_text(["Score", "You", "AdaHost"])
    expect(sheet.get_by_role("rowheader")).to_have_text(player.state["view"]["sheet_rows"])
    cell = sheet.get_by_role("row", name="Chance").get_by_role("cell").first.element_handle()
    assert cell.text_content() == ""
    player.page.set_viewport_size({"width": 1100, "height": 640})
    for part in (player.moves, player.field):
        expect(part).to_be_in_viewport(ratio=0.99)
    player.page.set_viewport_size(DESKTOP)

    player.type("score chance", until="in chance")

    assert cell.text_content() == str(points)
    expect(sheet).to_be_in_viewport(ratio=0.99)
    assert player.violations() == []
    player.type("leave")
    player.type("yes")
    player.press("Back to the lobby")
    expect(sheet).to_be_hidden()


def test_on_a_phone_the_log_keeps_some_lines_and_a_button_opens_the_sheet(player, server):
    player.page.set_viewport_size(NARROW)
    roll_at_yacht(player, server, "Bo")
    sheet = player.page.get_by_role("region", name="Score sheet")
    expect(sheet).to_be_hidden()
    assert player.log.bounding_box()["height"] >= 90
    for part in (player.moves, player.field, player.page.locator("#facts")):
        expect(part).to_be_in_viewport(ratio=0.99)

    player.button("Sheet").press("Enter")

    expect(sheet).to_be_focused()
    expect(sheet.get_by_role("table")).to_be_in_viewport(ratio=0.99)
    assert player.violations() == []
    player.button("Close").press("Enter")
    expect(player.button("Sheet")).to_be_focused()
    player.page.keyboard.press("Enter")
    expect(sheet).to_be_focused()
    player.page.keyboard.type("say over")
    expect(sheet).to_be_hidden()
    expect(player.field).to_have_value("say over")


def test_each_card_of_a_trick_has_its_player_and_the_best_is_marked(player, server):
    host = server.create("Di")
    player.create("Cy").sit_with(host, GAMES["spades"])
    player.play_until(
        host, lambda state: state["waiting_on"] == ["Cy"] and len(state["view"]["table_cards"]) > 1
    )
    view, page = player.state["view"], player.page
    names = ["You" if name == "Cy" else name for name in player.state["seats"]]
    by = {seat.get("played"): name for name, seat in zip(names, view["seats"], strict=True)}
    [best] = [by[seat["played"]] for seat in view["seats"] if seat.get("winning")]

    expect(page.locator("#shared .by")).to_have_text([by[card] for card in view["table_cards"]])
    spoken = rf"{best}: \w+ of \w+, winning"
    expect(page.locator("#shared .winning")).to_have_accessible_name(re.compile(spoken))
    expect(page.locator("#overview")).to_have_accessible_name(re.compile(spoken))
    assert player.violations() == []
