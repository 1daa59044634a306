"""In Chromium, a program is pasted or typed into the one-line field."""

import pytest

pytestmark = pytest.mark.slow

PASTE = """text => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text", text);
    const event = new ClipboardEvent("paste", { clipboardData, cancelable: true });
    return document.getElementById("command").dispatchEvent(event);
}"""


def test_a_program_keeps_its_lines_whether_it_is_pasted_or_typed(player, server):
    wizard = server.create_wizard()
    player.create("Ada")
    wizard.type("@programmer Ada")
    is_left_to_the_field = player.page.evaluate(PASTE, "say one\r\nsay two")
    assert is_left_to_the_field
    player.page.evaluate(PASTE, "@create bell\r\n@program bell:ring\r\nif True:\r\n")
    player.hears("Type the program for bell:ring.")
    player.page.evaluate(PASTE, "    tell('Ding')\n    tell('Dong')\n")
    player.page.keyboard.press("Enter")
    player.type(".", until="You save bell:ring, with 4 lines.")
    player.type("ring bell", until="From the bell: Dong.")
