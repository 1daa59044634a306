import pytest
from attrs import evolve

from moo.commands.play.invitations import MOST_ON_MENU
from moo.games import discover
from tests.commands.buttons.pages import Page, labels
from tests.tables.helpers import adjourned, begin, gather


def hosting(tavern):
    gather(tavern, "Ada", "Bo")


def a_guest(tavern):
    gather(tavern, "Bo", "Ada")


def watching_an_open_table(tavern):
    gather(tavern, "Bo")
    tavern["Ada"].type("watch")


def watching_a_game(tavern):
    begin(tavern, "Bo", "Cy")
    tavern["Ada"].type("watch")


def playing_for_credits(tavern):
    begin(tavern, "Bo", "Ada")


def playing_a_computer(tavern):
    tavern["Ada"].type("play liars-dice 50 vs computer")


def on_autoplay(tavern):
    tavern["Ada"].type("play liars-dice vs computer", "autoplay on")


def after_a_game(tavern):
    begin(tavern, "Bo", "Ada")
    tavern["Ada"].type("leave", "yes")


def after_adjourning(tavern):
    adjourned(tavern, "Bo", "Ada")


def waiting_to_resume(tavern):
    after_adjourning(tavern)
    tavern["Ada"].type("resume")


RULES = {"Rules": "Liar's dice. Everyone hides"}
ALONE = {**RULES, "Adjourn": "is adjourned", "Leave": "Leave the game?"}

# Each button that Ada is offered, in order, and what she hears on pressing it.
BUTTONS = {
    hosting: {
        "Begin": "begins",
        "Add computer": "How good a computer?",
        "Invite": "Nobody else is free",
        "Leave": "You leave the table",
        **RULES,
    },
    a_guest: {"Ready": "You tell Bo that you are ready.", "Leave": "You leave the table", **RULES},
    watching_an_open_table: {"Join for 50 credits": "You join", "Stop watching": "stop", **RULES},
    watching_a_game: {"Stop watching": "You stop watching.", **RULES},
    playing_for_credits: {
        **RULES,
        "Adjourn": "You offer to adjourn.",
        "Offer to stop": "You offer to stop",
        "Leave": "Leave the game?",
    },
    playing_a_computer: {"Hint": "Try bid", **ALONE},
    on_autoplay: {"Take over": "Autoplay is off.", **ALONE},
    after_a_game: {
        "Rematch for 50 credits": "You set up liar's dice for 50 credits.",
        "Say good game": "You thank everyone for a good game.",
    },
    after_adjourning: {"Resume": "You wait here to resume"},
    waiting_to_resume: {"Stop waiting": "You stop waiting."},
}


@pytest.mark.parametrize(
    ("situation", "label"), [(each, label) for each in BUTTONS for label in BUTTONS[each]]
)
def test_every_button_at_a_table_does_what_it_says(tavern, situation, label):
    situation(tavern)
    ada = Page(tavern, "Ada")
    assert labels(ada.table) == list(BUTTONS[situation])
    assert BUTTONS[situation][label] in " ".join(ada.at_table(label))


@pytest.mark.parametrize("key", discover())
def test_no_button_is_taken_for_a_move_while_the_menu_or_its_prompt_is_open(tavern, key):
    tavern["Bo"]
    tavern["Red"].type(f"play {key} vs Bo")
    tavern["Bo"].type("accept")
    for name in ("Cy", "Di")[: max(discover()[key].fewest_seats - 2, 0)]:
        tavern[name].type("join Red")
    tavern["Red"].type("play")
    table = Page(tavern, "Red").seat
    seat = table.running.waiting_on[0]
    page = Page(tavern, table.names[seat])
    if key == "mia":
        tavern[page.name].type("roll")
    step, offers = page.seat.step, page.seat.running.offers(seat)
    prompts = [[str(number)] for number, offer in enumerate(offers, start=1) if offer.question]
    for button in page.table:
        for typed in ([], *prompts):
            tavern[page.name].type("play", *typed)
            assert "Enter your selection:" not in page.press(button)
            assert page.seat.step == step


def test_someone_who_has_never_played_has_none(tavern):
    assert Page(tavern, "Ada").table == ()


def test_no_computer_is_offered_where_the_house_would_not_stake_one(tavern):
    gather(tavern, "Ada", terms="500")
    assert labels(Page(tavern, "Ada").table) == ["Begin", "Invite", "Leave", "Rules"]


def test_begin_alone_is_dimmed_until_there_are_enough_players(tavern):
    gather(tavern, "Ada")
    ada = Page(tavern, "Ada")
    assert [button.label for button in ada.table if not button.command] == ["Begin"]
    tavern["Bo"].type("join Ada 50")
    assert ada.table[0].primary
    ada.at_table("Begin")
    assert ada.seat.phase == "playing"


@pytest.mark.parametrize("level", ["Easy", "Normal", "Expert"])
def test_add_computer_asks_for_its_level(tavern, level):
    gather(tavern, "Ada")
    ada = Page(tavern, "Ada")
    ada.at_table("Add computer")
    ada.answer(level)
    assert (ada.seat.chairs[-1].level, ada.question) == (level.lower(), None)


def test_in_a_game_of_pairs_anyone_but_ones_partner_can_be_chosen(tavern):
    def partners(page):
        return [label for label in labels(page.table) if label.startswith("Partner")]

    tavern["Ada"].type("play spades")
    ada, bo = Page(tavern, "Ada"), Page(tavern, "Bo")
    assert partners(ada) == []
    for name in ("Bo", "Cy", "Di"):
        tavern[name].type("join Ada")
    assert partners(ada) == ["Partner Bo", "Partner Di"]
    assert bo.at_table("Partner Ada")[0].startswith("You ask Ada, who sets the pairs")
    assert ada.at_table("Partner Bo") == ["You and Bo play Cy and Di."]
    assert partners(ada) == partners(bo) == ["Partner Cy", "Partner Di"]


def test_invite_offers_those_who_are_free_and_the_nearest_first(tavern):
    tavern["Far"].type("store")
    tavern["Busy"].type("play pig")
    gather(tavern, "Ada")
    tavern["Deaf"].type("@gag Ada")
    ada, bo = Page(tavern, "Ada"), Page(tavern, "Bo")
    ada.at_table("Invite")
    assert labels(ada.question.buttons) == ["Invite Bo", "Invite Far", "Cancel"]
    assert ada.answer("Invite Bo") == ["You invite Bo."]
    bo.answer("Join for 50 credits")
    assert ada.seat.names == ("Ada", "Bo")


def test_the_menu_of_guests_is_short_and_goes_when_the_game_begins(tavern):
    gather(tavern, "Ada", "Bo")
    for number in range(MOST_ON_MENU + 1):
        tavern[f"Idler{number}"]
    ada, bo = Page(tavern, "Ada"), Page(tavern, "Bo")
    ada.at_table("Invite")
    tavern["Bo"].type("invite")
    assert len(ada.question.buttons) == len(bo.question.buttons) == MOST_ON_MENU + 1
    ada.at_table("Begin")
    assert ada.question is bo.question is None


def test_an_offer_to_stop_is_answered_without_a_word_that_is_on_no_button(tavern):
    playing_for_credits(tavern)
    assert Page(tavern, "Ada").at_table("Offer to stop")[0].endswith("Bo must also agree.")


def test_a_wizard_is_not_offered_a_stop_that_would_ask_nobody(tavern):
    playing_for_credits(tavern)
    ada = Page(tavern, "Ada")
    tavern.world.players.put(evolve(ada.player, role="wizard"))
    tavern["Ada"].type("look")
    assert "Offer to stop" not in labels(ada.table)


@pytest.mark.parametrize("terms", ["pig", "liars-dice 50", "liars-dice 50 private"])
@pytest.mark.parametrize("order", [("Ada", "Bo"), ("Bo", "Ada")])
def test_rematch_seats_both_players_whoever_presses_it_first(tavern, terms, order):
    tavern["Bo"]
    tavern["Ada"].type(f"play {terms} vs Bo")
    tavern["Bo"].type("accept")
    tavern["Ada"].type("play", "leave", "yes")
    pages = [Page(tavern, name) for name in order]
    for page, rematch in [(page, page.table[0]) for page in pages]:
        page.press(rematch)
    assert pages[1].seat.names == order


def test_a_rematch_that_is_opened_before_the_game_has_ended_gathers_the_rest(tavern):
    begin(tavern, "Ada", "Bo", "Cy")
    tavern["Bo"].type("leave", "yes", "rematch")
    assert Page(tavern, "Ada").question is None
    tavern["Cy"].type("leave", "yes", "rematch")
    Page(tavern, "Ada").answer("Rematch for 50 credits")
    assert Page(tavern, "Ada").seat.names == ("Bo", "Cy", "Ada")
