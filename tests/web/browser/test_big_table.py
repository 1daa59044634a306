"""The page at a table whose states are held back."""

import pytest
from playwright.sync_api import expect

pytestmark = pytest.mark.slow


def test_the_panel_keeps_up_and_a_press_counts(player, server):
    host, *guests = rivals = [server.create(f"Bo{number}") for number in range(12)]
    host.type("drop board")
    host.type("setup 0")
    for guest in guests:
        guest.type("join Bo0")
    player.create("Ada").type("join Bo0", until="You join")
    host.type("start")

    for count, rival in enumerate(rivals[:3], start=1):
        rival.type(f"bid {count} sixes")
    expect(player.page.locator("#facts")).to_contain_text("3 sixes by Bo2")

    for count, rival in enumerate(rivals[3:], start=4):
        rival.type(f"bid {5 * count} sixes")
    player.press(player.moves.get_by_role("button", name="Call liar"))
    expect(player.page.locator("#round-end")).to_contain_text("You call Bo11's 60 sixes")
