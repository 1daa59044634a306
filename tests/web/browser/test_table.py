"""The end of a round, the controls, and presses that were not meant."""

import re
from itertools import count

import pytest
from playwright.sync_api import expect

from moo.games import discover
from tests.web.browser.visitor import PHONE

pytestmark = pytest.mark.slow

GAMES = discover()
LONGER = {"mia": {"lives": 5}}  # So that no roll ends it in the first round.
_numbers = count()


@pytest.fixture
def sit(player, server):
    """Seats the player at a game, on their turn, and returns their rival."""

    def sit(key, offered=""):
        number = next(_numbers)
        rival = server.create(f"Bo{number}")
        player.create(f"Ada{number}").sit_with(rival, GAMES[key], **LONGER.get(key, {}))
        player.play_until(rival, lambda s: any(move.startswith(offered) for move in s["moves"]))
        return rival

    return sit


def named(locator):
    return locator.get_by_role("img").evaluate_all("all => all.map((piece) => piece.ariaLabel)")


@pytest.mark.parametrize("key", GAMES)
def test_the_panel_shows_how_a_round_ended(player, sit, key):
    player.play_until(sit(key), lambda state: state["view"]["round_end"])

    end, shown = player.state["view"]["round_end"], player.page.locator("#round-end")
    expect(shown).to_contain_text(end["headline"])
    expect(shown).to_be_in_viewport(ratio=0.99)
    shared = end.get("table_dice", []) + end.get("table_cards", [])
    assert len(named(shown.locator(".headline"))) == len(shared)
    assert end["seats"]
    for seat, row in zip(end["seats"], shown.get_by_role("listitem").all(), strict=True):
        name = player.state["seats"][seat["seat"]]
        expect(row).to_contain_text("You" if name == player.state["you"] else name)
        expect(row).to_contain_text(seat["note"])
        assert len(named(row)) == len(seat.get("dice", []) + seat.get("cards", []))
        assert named(row)[: len(seat.get("dice", []))] == list(map(str, seat.get("dice", [])))
        if "gain" in seat:
            expect(row.locator(".gain")).to_contain_text(str(abs(seat["gain"])))


def test_no_old_cards_lie_beside_a_new_bet(player, sit):
    player.play_until(sit("blackjack"), lambda state: state["view"]["round_end"])
    player.type("bet 10", until="You bet 10")
    expect(player.page.locator("#round-end .card")).not_to_have_count(0)
    expect(player.page.locator("#others .card, .near .card")).to_have_count(0)


def test_a_rounds_end_is_held_when_the_next_ends_at_once(player, sit):
    rival = sit("holdem", "fold")
    player.page.clock.install()
    player.page.clock.pause_at(player.page.evaluate("Date.now() / 1000") + 1)
    player.type("fold", until="You fold")
    player.catch_up(rival)
    first = player.state["view"]["round_end"]["headline"]
    rival.type("fold")
    player.catch_up(rival)

    player.page.clock.run_for(3500)
    assert first in player.page.locator("#round-end").inner_text()
    player.page.clock.run_for(1000)
    expect(player.page.locator("#round-end")).to_contain_text("Hand 2")


@pytest.mark.parametrize("delay", [0, 150])
@pytest.mark.parametrize(
    "key, verb, label",
    [
        ("blackjack", "bet", r"Bet \d"),
        ("blackjack", "stand", "Stand"),
        ("blackjack", "double", "Double"),
        ("holdem", "call", r"Call \d"),
        ("holdem", "check", "Check"),
        ("tavern-dice", "bid", r"Bid \d"),
        ("mia", "believe", "Believe"),
        ("mia", "announce", "Mia"),
        ("pig", "roll", "Roll"),
        ("roulette", "bet", "17"),
        ("roulette", "done", "Done"),
    ],
)
def test_a_double_click_is_one_move(player, sit, key, verb, label, delay):
    sit(key, verb)
    player.sent.clear()
    button = player.moves.get_by_role("button", name=re.compile(f"^{label}"))
    player.look_before_pressing()

    button.dblclick(delay=delay)

    player.field.focus()
    player.type("say over", until='You say, "over')
    assert [line.split()[0] for line in player.sent] == [verb, "say"]


def test_a_double_click_on_an_exit_goes_one_room(player):
    player.create("Cy").look_before_pressing()
    player.button(re.compile("Store", re.IGNORECASE)).dblclick(delay=150)
    player.field.focus()
    player.type("say over", until='You say, "over')
    assert len(player.sent) == 2


def test_a_button_keeps_its_place_and_its_focus_while_it_is_not_on_offer(player, sit):
    player.page.set_viewport_size(PHONE)
    rival = sit("holdem", "fold")
    buttons = player.page.locator("#plain button").all()
    places = [button.bounding_box() for button in buttons]
    player.look_before_pressing()

    player.button("Fold").press("Enter")

    expect(player.button("Fold")).to_be_disabled()
    player.catch_up(rival)
    assert [button.bounding_box() for button in buttons] == places
    player.await_turn(rival)
    expect(player.button("Fold")).to_be_focused()
    assert [button.bounding_box() for button in buttons] == places


def test_a_press_on_buttons_that_have_only_just_changed_does_nothing(player, sit):
    rival = sit("holdem", "fold")
    player.type("fold", until="You fold")
    player.look_before_pressing()
    player.page.clock.install()
    player.page.clock.pause_at(player.page.evaluate("Date.now() / 1000") + 1)
    player.catch_up(rival)
    player.await_turn(rival)
    player.sent.clear()

    player.button("Fold").click()
    assert player.sent == []
    player.page.clock.resume()
    player.press("Fold")
    assert player.sent == ["fold"]


def test_a_bid_is_a_count_and_a_face(player, sit):
    sit("tavern-dice", "bid")
    player.page.get_by_label("Count").fill("3")
    player.button("More").click()
    player.page.get_by_label("Fives").check()
    player.press("Bid 4 fives")
    player.hears("You bid 4 fives")


def test_a_raise_is_set_by_presets_or_the_slider_and_sent_only_by_its_button(player, sit):
    sit("holdem", "raise")
    player.sent.clear()
    slider, submit = player.page.get_by_role("slider"), player.page.locator("#moves .submit")
    player.button(re.compile("^All in")).click()
    expect(submit).to_have_text(f"Raise to {slider.get_attribute('max')}")
    player.button(re.compile("^Min")).click()
    slider.press("ArrowRight")
    amount = int(slider.get_attribute("min")) + 1
    player.press(f"Raise to {amount}")
    player.hears(f"You raise to {amount}")
    assert player.sent == [f"raise to {amount}"]


def test_an_amount_survives_the_moves_of_others_and_never_swallows_talk(player, sit):
    rival = sit("blackjack")
    amount = player.page.get_by_label("Exact amount")
    amount.fill("2")
    rival.type("bet min")
    player.catch_up(rival)
    player.page.keyboard.type("5")
    player.look_before_pressing()
    player.page.keyboard.press("Enter")
    player.hears("You bet 25")

    player.page.keyboard.type("say hello\n")
    player.hears('You say, "hello')


def test_a_chip_is_chosen_and_put_on_the_felt_by_mouse_or_by_arrow_keys(player, sit):
    sit("roulette")
    player.page.get_by_role("radio", name="Bet 10").check()
    player.press("17, black")
    player.button("17, black, 10 on it").press("ArrowRight")
    player.look_before_pressing()
    player.page.keyboard.press("Enter")
    expect(player.button("20, black, 10 on it")).to_be_focused()
