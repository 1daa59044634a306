"""The client in Chromium, against the real server and players on telnet."""

import re

import pytest
from playwright.sync_api import expect

from moo.games import discover
from tests.support.client import PASSWORD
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
    expect(player.field).to_be_focused()
    player.field.evaluate("field => field.onblur = () => console.error('Focus moved.')")
    player.type("create Ada", until="Choose a password")
    player.type(PASSWORD, until="Type the password again:")
    player.type(PASSWORD, until="Welcome, Ada.")
    bo = server.create("Bo")
    player.sit_with(bo, GAMES["liars-dice"])

    play_out(player, bo, lambda: player.type(player.state["moves"][0]))

    expect(player.field).to_be_focused()
    player.field.evaluate("field => field.onblur = null")


def test_a_new_character_finishes_a_game_by_buttons_on_a_phone(player, server):
    player.page.set_viewport_size(PHONE)
    player.button("Create a character").click()
    player.type(f"Cy {PASSWORD}", until="Welcome, Cy.")
    di = server.create("Di")
    set_up(di, GAMES["liars-dice"])
    player.button("Join").click()
    player.button("Play").click()
    di.read_until(lambda: any("Cy is ready." in line for line in di.heard))
    di.type("play")
    player.catch_up(di)

    play_out(player, di, lambda: player.button(player.state["offers"][0]["label"]).first.click())

    player.button("Rematch").click()
    player.button("Leave").click()
    player.button("Go: store").click()
    expect(player.page.locator("#title")).to_contain_text("Store")


def test_an_amount_and_its_focus_survive_the_moves_of_others(player, server):
    ed = server.create("Ed")
    player.create("Flo").sit_with(ed, GAMES["blackjack"])
    amount = player.page.get_by_label("How many chips")
    amount.fill("2")

    ed.type("bet min")
    player.catch_up(ed)
    player.page.keyboard.type("5")
    expect(player.button("Bet 25")).to_be_visible()
    player.page.keyboard.press("Enter")

    player.hears("You bet 25")
    expect(amount).to_be_focused()


def test_one_of_several_questions_is_chosen_and_answered_by_example(player, server):
    player.create("Gus").sit_with(server.create("Hal"), GAMES["roulette"])
    _, larger, *_ = (offer for offer in player.state["offers"] if offer["question"])

    player.button(larger["label"]).click()
    player.button(f"{larger['label']} on red").click()

    stake = larger["label"].removeprefix("Bet ")
    expect(player.page.locator("#place .bet")).to_have_text(f"Bet {stake}")


def test_a_button_keeps_focus_while_it_is_not_on_offer_and_works_again_later(player, server):
    ivy = server.create("Ivy")
    player.create("Jo").sit_with(ivy, GAMES["tavern-dice"])
    player.await_turn(ivy)
    bid = player.button(re.compile(r"^Bid \d")).first.element_handle()
    step = player.state["step"]

    bid.press("Enter")
    player.reach(step + 1)
    bid.wait_for_element_state("disabled")
    player.catch_up(ivy)
    ivy.type(next(move for move in ivy.state["moves"] if move.startswith("bid")))
    bid.wait_for_element_state("enabled")

    assert bid.evaluate("button => button === document.activeElement")
    player.page.keyboard.press("Enter")
    player.reach(step + 3)
    assert player.state["view"]["bid"]["by"] == "Jo"


def test_no_password_reaches_the_log_the_history_or_storage(player):
    player.type("conect Kit secret-one", until="You are not logged in yet.")
    player.type("create Kit", until="Choose a password")
    expect(player.page.get_by_label("Password")).to_have_attribute("type", "password")
    player.type("secret-two", until="Type the password again:")
    player.type("secret-two", until="Welcome, Kit.")
    player.type("  CONNECT  Kit secret-three")
    player.type("@password secret-four secret-five")
    player.type("@newpassword Kit secret-six")
    player.type("say done", until='You say, "done')

    recalled = []
    for _ in range(6):
        player.page.keyboard.press("ArrowUp")
        recalled.append(player.field.input_value())

    assert recalled == [
        "say done",
        "@newpassword",
        "@password",
        "CONNECT  Kit",
        *["create Kit"] * 2,
    ]
    assert "secret" not in player.page.content()
    assert player.page.evaluate("localStorage.length + sessionStorage.length") == 0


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
        const { addLine } = await import("/static/log.js");
        for (let count = 0; count < 1000; count++) addLine(`Old news ${count}.`);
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


def test_a_dropped_player_gets_back_to_the_seat_with_only_the_password(player, server):
    pat = server.create("Pat")
    player.create("Quin").sit_with(pat, GAMES["pig"])
    player.await_turn(pat)

    server.log_in("Quin").close()
    player.hears("Press Enter in the command line to reconnect and return to your seat.")
    expect(player.moves.get_by_role("button")).to_have_count(0)
    player.page.get_by_role("button", name="Reconnect").click()
    expect(player.page.get_by_label("Password")).to_be_focused()
    player.type(PASSWORD, until="You still have a seat")

    player.button("Roll").click()
    player.hears("You roll")


def test_the_checkbox_turns_sounds_on(player):
    player.create("Rex")

    with player.page.expect_response("**/sounds/turn.wav") as fetched:
        player.page.get_by_label("Sounds").check()

    assert fetched.value.ok
    player.hears("Sounds are on.")
