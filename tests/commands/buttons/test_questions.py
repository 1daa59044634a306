import pytest
from attrs import evolve

from moo.commands.core.prompts import CONFIRM_SECONDS
from tests.commands.buttons.pages import Page, labels
from tests.tables.helpers import adjourned, begin, gather


def leaving(tavern):
    begin(tavern, "Ada", "Bo")
    tavern["Bo"].type("leave")


def forcing_a_stop(tavern):
    begin(tavern, "Bo", "Ada")
    tavern["Bo"].type("unbolt")


def an_unheard_wager(tavern):
    gather(tavern, "Ada")
    tavern["Bo"]
    tavern.ctx.chat.told_wager.clear()
    tavern["Bo"].type("join")


def a_wager_without_a_board(tavern):
    tavern["Bo"].type("play pig 20")


def setup_without_a_wager(tavern):
    tavern["Bo"].type("drop board", "setup")


def a_strangers_rematch(tavern):
    begin(tavern, "Ada", "Cy")
    tavern["Cy"].type("leave", "yes")
    tavern["Bo"].type("rematch Ada's board")


def recycling_a_room(tavern):
    tavern.world.players.put(evolve(Page(tavern, "Bo").player, role="builder"))
    tavern["Bo"].type("@dig Den", "@recycle Den")


def which_board(tavern):
    tavern["Bo"].type("store", "buy pig", "sell board")


def which_game(tavern):
    tavern["Bo"].type("play pig vs computer", "adjourn", "play mia vs computer", "adjourn")
    tavern["Bo"].type("resume")


def an_offer_to_stop(tavern):
    begin(tavern, "Ada", "Bo")
    tavern["Ada"].type("unbolt")


def an_offer_to_adjourn(tavern):
    begin(tavern, "Ada", "Bo")
    tavern["Ada"].type("adjourn")


def both_offers(tavern):
    an_offer_to_stop(tavern)
    tavern["Ada"].type("adjourn")


def an_invitation(tavern):
    tavern["Bo"].type("store")
    tavern["Ada"].type("play liars-dice 50 vs Bo")


def a_rematch(tavern):
    leaving(tavern)
    tavern["Bo"].type("yes", "store")
    tavern["Ada"].type("rematch")


def a_call_to_resume(tavern):
    adjourned(tavern, "Ada", "Bo")
    tavern["Ada"].type("resume")


# Each button that Bo is offered, and what he hears on pressing it.
ANSWERS = {
    leaving: {"Leave": "You leave the game.", "Play on": "You play on."},
    forcing_a_stop: {"Stop now and lose": "You stop the game", "Play on": "You play on."},
    an_unheard_wager: {"Join": "You join liar's dice for 50", "Cancel": "You do not join."},
    a_wager_without_a_board: {"Buy and play": "You set up Pig for 20", "Cancel": "buy nothing"},
    setup_without_a_wager: {
        "Friendly game": "You set up liar's dice as a friendly game.",
        **{f"{n} credits": f"You set up liar's dice for {n} credits." for n in (10, 50, 100)},
        "Cancel": "Cancelled.",
    },
    a_strangers_rematch: {"Open the game": "You set up liar's dice", "Cancel": "You open no game."},
    recycling_a_room: {"Recycle": "You recycle", "Cancel": "The room stays."},
    which_board: {
        "Your liar's dice board": "You sell your liar's dice board",
        "Your Pig board": "You sell your Pig board",
        "Cancel": "Cancelled.",
    },
    which_game: {"Pig": "Pig resumes", "Mia": "Mia resumes", "Cancel": "Cancelled."},
    an_offer_to_stop: {"Agree to stop": "stops by agreement", "Play on": "You decline."},
    an_offer_to_adjourn: {"Agree to adjourn": "is adjourned", "Play on": "You decline."},
    both_offers: {
        "Agree to adjourn": "is adjourned",
        "Agree to stop": "stops by agreement",
        "Play on": "You decline.",
    },
    an_invitation: {"Join for 50 credits": "You join", "Decline": "You decline Ada's invitation."},
    a_rematch: {"Rematch for 50 credits": "You join", "Decline": "You decline the rematch."},
    a_call_to_resume: {"Resume": "liar's dice resumes", "Not now": "You put it off."},
}


@pytest.mark.parametrize(
    ("situation", "label"), [(each, label) for each in ANSWERS for label in ANSWERS[each]]
)
def test_every_answer_does_what_it_says_and_ends_its_question(tavern, situation, label):
    situation(tavern)
    bo = Page(tavern, "Bo")
    assert "Type" not in bo.question.text
    buttons = dict(zip(ANSWERS[situation], bo.question.buttons, strict=True))
    assert buttons[label].label.startswith(label)
    assert ANSWERS[situation][label] in " ".join(bo.press(buttons[label]))
    assert bo.question is None


def test_the_menu_of_moves_is_no_question_even_after_one_that_was(tavern):
    begin(tavern, "Ada", "Bo")
    tavern["Ada"].type("leave", "play")
    assert Page(tavern, "Ada").question is None


def test_a_question_goes_when_it_is_too_old_or_its_game_has_ended(tavern):
    bo = Page(tavern, "Bo")
    a_wager_without_a_board(tavern)
    tavern.run(f"({CONFIRM_SECONDS + 1} seconds pass)\nBo> look")
    assert bo.question is None
    leaving(tavern)
    tavern["Ada"].type("leave", "yes")
    assert bo.question is None


def test_agreeing_to_one_offer_never_agrees_to_the_other(tavern):
    an_offer_to_adjourn(tavern)
    bo = Page(tavern, "Bo")
    agree_to_adjourn = bo.question.buttons[0]
    tavern["Ada"].type("bid 1 six", "unbolt")
    assert bo.press(agree_to_adjourn)[0].startswith("You have no such offer")
    tavern["Ada"].type("adjourn")
    assert "You would get 50 credits" in bo.question.text
    assert "stops by agreement" in bo.answer("Agree to stop")[0]


def test_the_question_says_when_there_are_two_offers(tavern):
    both_offers(tavern)
    assert Page(tavern, "Bo").question.text == (
        "There are two offers. Ada offers to adjourn, and finish another time."
        " Ada offers to stop the game for good. You would get 50 credits and Ada 50."
    )


def test_invitations_come_one_at_a_time_and_only_while_their_tables_are_open(tavern):
    bo = Page(tavern, "Bo")
    for host in ("Ada", "Rematch", "Invite"):
        tavern[host].type("play pig vs Bo")
    tavern["Ada"].type("leave")
    assert bo.question.text == "Rematch invites you to Pig as a friendly game, here."
    bo.answer("Decline")
    bo.answer("Join")
    assert bo.seat.host.name == "Invite"


def test_a_seat_that_is_too_dear_can_only_be_declined(tavern):
    an_invitation(tavern)
    tavern["Bo"].type("pay Ada 990")
    question = Page(tavern, "Bo").question
    assert question.text.endswith("The wager is 50 credits, and you have 10.")
    assert labels(question.buttons) == ["Decline"]


def test_declining_a_rematch_tells_its_host_once_and_still_allows_a_change_of_mind(tavern):
    a_rematch(tavern)
    tavern.run("""
        Bo> decline rematch
        Ada: Bo declines the rematch.
        Bo> decline rematch
        Ada: (nothing)
        Bo> decline resume
        Bo: Nobody has called you back to a game. ...
        Bo> rematch
        Ada: Bo joins. ...
    """)


def test_a_call_that_was_put_off_is_made_again_only_at_the_next_login(tavern):
    a_call_to_resume(tavern)
    bo = Page(tavern, "Bo")
    assert Page(tavern, "Ada").question is None
    bo.answer("Not now")
    tavern["Ada"].type("resume")
    assert bo.question is None
    tavern.run("(Bo returns)")
    assert bo.question.text.endswith("You are called back, and have 7 days to answer.")
