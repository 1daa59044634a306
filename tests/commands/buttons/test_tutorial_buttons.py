import pytest

from moo.games import discover
from tests.commands.buttons.pages import Page, labelled


def primary(buttons):
    (button,) = [button for button in buttons if button.primary]
    return button


def press_until_play(page, reply):
    """Each button must send what the last line says to type."""
    for _ in range(10):
        button = primary(page.question.buttons)
        assert f"Type {button.command}" in reply[-1]
        reply = page.press(button)
        if page.seat and page.seat.phase == "playing":
            return
    pytest.fail("The game never began.")


@pytest.mark.parametrize(
    "before",
    [(), ("drop board", "store"), ("store", "sell board", "tavern"), ("store", "buy pig")],
)
def test_the_tutorial_leads_to_a_game_by_buttons_alone(tavern, before):
    ada = Page(tavern, "Ada")
    for line in before:
        tavern["Ada"].type(line)
    press_until_play(ada, ada.press(labelled(ada.lobby["room"].buttons, "Tutorial")))
    assert ada.question is None


@pytest.mark.parametrize("key", discover())
def test_each_games_tutorial_can_be_pressed(tavern, key):
    press_until_play(Page(tavern, "Ada"), tavern["Ada"].type(f"tutorial {key}"))


def test_each_tip_in_play_has_its_button_and_the_end_offers_a_rematch(tavern):
    ada = Page(tavern, "Ada")
    press_until_play(ada, tavern["Ada"].type("tutorial pig"))
    for command in ("play", "odds", "hint"):
        assert f"type {command} " in tavern["Ada"].output.heard[-1].lower()
        assert primary(ada.table).command == command
        ada.press(primary(ada.table))
        tavern.chance.outcomes.extend([1, 1])
        tavern.run("Ada> roll\n(3 seconds pass)")
    ada.at_table("Leave")
    ada.answer("Leave")
    assert (primary(ada.table).command, ada.question) == ("rematch", None)


def test_the_step_follows_what_others_do_and_goes_when_the_tutorial_is_stopped(tavern):
    ada = Page(tavern, "Ada")
    tavern["Ada"].type("tutorial pig", "play pig")
    tavern["Bo"].type("join Ada")
    assert primary(ada.question.buttons).command == "play"
    tavern["Ada"].type("tutorial stop")
    assert ada.question is None
