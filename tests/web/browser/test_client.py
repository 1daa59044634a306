"""The client in Chromium, against the real server and players on telnet."""

import re

import pytest
from playwright.sync_api import expect

from moo.games import discover
from tests.web.browser.visitor import PHONE, set_up

pytestmark = pytest.mark.slow

GAMES = discover()
AT_END = "() => log.scrollHeight - log.clientHeight - log.scrollTop < 2"


def play_out(player, rival, move):
    player.await_turn(rival)
    while player.state["phase"] == "playing":
        step = player.state["step"]
        move()
        player.reach(step + 1)
        player.catch_up(rival)
        player.await_turn(rival)
    winner = rival.state["winner"]
    won = winner == player.state["you"]
    player.hears("You win 100 credits" if won else f"{winner} wins 100 credits")
    expect(player.page.locator("#news")).to_have_text("You win!" if won else f"{winner} wins")


def test_a_new_character_finishes_a_game_by_keyboard_and_focus_never_moves(player, server):
    player.create("Ada")
    expect(player.field).to_be_focused()
    player.field.evaluate("field => field.onblur = () => console.error('Focus moved.')")
    bo = server.create("Bo")
    player.sit_with(bo, GAMES["liars-dice"])

    play_out(player, bo, lambda: player.type(player.state["moves"][0]))

    expect(player.field).to_be_focused()
    player.field.evaluate("field => field.onblur = null")


def test_a_newcomer_on_a_phone_plays_and_shops_with_no_command_typed(player, server):
    player.page.set_viewport_size(PHONE)
    di = server.create("Di")
    player.create("Cy")
    set_up(di, GAMES["liars-dice"])
    player.press(re.compile("^Join for 50 credits"))
    expect(player.button("Add computer")).to_have_count(0)
    player.press("Ready, tell Di")
    di.read_until(lambda: any("Cy is ready." in line for line in di.heard))
    di.type("play")
    player.catch_up(di)

    def move():
        player.press(re.compile("^Call liar" if "liar" in player.state["moves"] else r"^Bid \d"))

    play_out(player, di, move)

    di.type("rematch")
    player.press(player.moves.get_by_role("button", name="Rematch for 50 credits"))
    expect(player.page.locator("#news")).to_have_text("Waiting to begin")
    di.type("leave")
    player.hears("You host now.")
    player.press("Leave the table")
    player.press(re.compile("Store", re.IGNORECASE))
    player.press(re.compile("^Buy.*pig", re.IGNORECASE))
    player.hears("You buy a Pig board")


def test_questions_are_answered_by_buttons(player, server):
    ed = server.create("Ed")
    player.create("Flo").sit_with(ed, GAMES["pig"])
    question = player.page.locator("#question")

    player.page.set_viewport_size(PHONE)
    player.press("More")
    player.press("Leave the table")
    player.press(question.get_by_role("button").last)
    player.hears("You play on.")
    ed.type("unbolt")
    expect(question).to_contain_text("Ed")
    player.press(question.get_by_role("button").first)

    expect(player.page.locator("#news")).to_have_text("Game stopped")
    expect(question).to_be_hidden()
    player.press("Back to the lobby")
    expect(player.page.locator("#lobby")).to_be_visible()


def test_focus_on_a_button_that_goes_away_moves_to_the_command_line(player):
    player.create("Gus")
    player.look_before_pressing()

    player.button(re.compile("^Play a computer.*pig", re.IGNORECASE)).press("Enter")

    expect(player.page.locator("#title")).to_have_text("Pig")
    expect(player.field).to_be_focused()


def test_keys_repeat_and_step_through_the_log_and_ask_about_the_game(player, server):
    player.create("Hal").sit_with(server.create("Ivy"), GAMES["liars-dice"])
    player.listen()
    player.type("say one.", until="one.")
    player.type("say two.", until="two.")
    dice = " ".join(map(str, player.state["view"]["dice"]))
    for key, words in [
        ("Alt+r", '"two."'),
        ("Alt+ArrowUp", '"two."'),
        ("Alt+ArrowUp", '"one."'),
        ("Alt+ArrowDown", '"two."'),
        ("Alt+ArrowDown", "End of the log."),
        ("Alt+h", dice),
        ("Alt+t", "turn"),
        ("Alt+s", "Ivy"),
        ("Alt+Shift+M", '"two."'),
        ("Alt+k", "Alt+H gives your hand."),
    ]:
        player.page.evaluate("spoken.length = 0")
        player.page.keyboard.press(key)
        player.is_told(words)

    assert player.history() == ["say two.", "say one.", "join Ivy 50"]


def test_markup_in_speech_stays_text(player, server):
    markup = "<img src=/static/icon.svg><b>bold</b> &amp;"
    player.create("Lu").type(f"say {markup}")
    server.create("Max").type(f"say {markup} too")

    player.hears(f"{markup} too")
    expect(player.log.locator("img, b")).to_have_count(0)


def test_the_log_adds_each_line_once_is_bounded_and_leaves_a_reader_in_place(player, server):
    ned = server.create("Ned")
    player.create("Oz")
    player.page.evaluate("""async () => {
        const { addLines } = await import("/static/log.js");
        addLines(Array.from({ length: 1000 }, (_, count) => ({ text: `Old news ${count}.` })));
    }""")
    player.log.evaluate("""log => {
        window.added = [];
        new MutationObserver((changes) => added.push(...changes.flatMap((c) => [...c.addedNodes])))
            .observe(log, { childList: true, subtree: true });
    }""")

    def chatter(numbers):
        ned.send(*(f"say line {number}." for number in numbers))
        player.hears(f"line {numbers[-1]}.")

    player.type("say mine", until='You say, "mine')
    chatter(range(5))
    assert player.page.evaluate(AT_END)
    player.page.keyboard.press("PageUp")
    reading = player.log.get_by_text("Old news 970.")
    place = reading.bounding_box()["y"]
    chatter(range(5, 10))

    spoken = player.page.evaluate("added.filter((p) => !p.ariaHidden).map((p) => p.textContent)")
    assert len([line for line in spoken if "line" in line]) == 10
    assert len([line for line in spoken if "mine" in line]) == 1
    assert abs(reading.bounding_box()["y"] - place) < 2
    expect(player.log.locator("p")).to_have_count(1000)


def test_the_checkbox_turns_sounds_on(player):
    player.create("Rex")
    player.page.get_by_text("Account").click()

    with player.page.expect_response("**/sounds/turn.wav") as fetched:
        player.page.get_by_label("Sounds").check()

    assert fetched.value.ok
    player.hears("Sounds are on.")
