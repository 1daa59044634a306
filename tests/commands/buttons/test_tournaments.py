import pytest

from moo.commands.buttons.tournaments import MOST_SHOWN
from tests.commands.buttons.pages import Page, labelled, labels
from tests.support.tournaments import entered, seated, with_quick_games


@pytest.fixture
def tavern(open_tavern):
    return open_tavern(games=with_quick_games())


def buttons(page, section):
    return page.lobby[section].items[0].buttons


def test_a_tournament_is_opened_entered_and_begun_with_buttons_alone(tavern):
    ada = Page(tavern, "Ada")
    ada.press(labelled(ada.lobby["tournaments"].buttons, "Open a knockout"), amount=25)
    ada.answer("Open snap")
    assert not labelled(buttons(ada, "tournament"), "Start").command
    bo = Page(tavern, "Bo")  # Too late to have heard the fee.
    bo.press(labelled(buttons(bo, "tournaments"), "Enter for 25 credits"))
    assert labels(buttons(bo, "tournament")) == ["Who has entered", "Leave"]
    assert list(bo.lobby)[:2] == ["room", "tournament"]
    ada.press(labelled(buttons(ada, "tournament"), "Start"))
    ada.answer("Ready")
    assert ada.question is None
    bo.answer("Ready")
    assert labels(bo.table) == ["Rules", "Standings", "Leave"]
    tavern["Bo"].type("win")
    assert ada.lobby["tournaments"].items[0].detail == "Bo wins the snap knockout, and 50 credits."
    assert labels(ada.table)[0] == "Standings" and "Rematch" not in labels(ada.table)


def test_a_button_drawn_for_one_fee_pays_no_other(tavern):
    entered(tavern, "Ada")
    bo = Page(tavern, "Bo")
    (enter,) = buttons(bo, "tournaments")
    tavern["Ada"].type("tournament cancel", "tournament new snap 900")
    assert "if that will do" in bo.press(enter)[0]
    assert tavern.credits("Bo") == 1000


def test_one_that_cannot_be_entered_says_why_and_the_list_has_a_limit(tavern):
    tavern.run("Ada> look\nBo> pay Ada 990")
    for number in range(MOST_SHOWN + 1):
        entered(tavern, f"Host{number}")
    items = Page(tavern, "Bo").lobby["tournaments"].items
    assert len(items) == MOST_SHOWN
    assert not items[0].buttons and "The fee is 50 credits, and you have 10." in items[0].detail


def test_one_under_way_can_be_followed_even_once_its_host_has_opened_another(tavern):
    seated(tavern, "Ada", "Bo", "Cy", "Di")
    tavern.run("Bo> win\nAda> tournament new pig")
    assert labels(Page(tavern, "Bo").table) == ["Standings"]
    ed = Page(tavern, "Ed")
    standings, watch = ed.lobby["tournaments"].items[1].buttons
    assert "Still in: Bo, Cy and Di." in ed.press(standings)
    assert "You watch Cy's table." in ed.press(watch)
