import pytest

from moo.games.mia import GAME
from moo.games.mia.values import LADDER, named
from moo.rules import SeatPicture
from moo.testing.random_play import heard
from tests.games.mia.helpers import ADA, BO, CY, WATCHER, refusal, table
from tests.support.tables import set_up

TYPED = {
    54: ("54", "45", "5 4", "4, 5", "5-4", "a 5 and a 4", "five four", "Fifty-four", "54!"),
    44: ("44", "4 4", "double fours", "double 4", "double 4's", "a pair of fours", "two fours"),
    42: ("two four", "2 4", "twenty four"),
    11: ("11", "eleven", "ones", "two ones"),
    21: ("mia", "MIA!", "21", "12", "two one", "twenty-one"),
}


@pytest.mark.parametrize("value", TYPED)
def test_a_value_is_taken_as_people_type_it_with_or_without_a_verb(value):
    for text in TYPED[value]:
        for line in (f"announce {text}", f"bluff {text}", GAME.implied(text)):
            assert table().parse(ADA, line) == value, line


def test_a_value_can_be_typed_just_as_it_is_spoken():
    assert tuple(table().parse(ADA, f"announce {named(value)}") for value in LADDER) == LADDER


@pytest.mark.parametrize(
    "text", ["", "5", "50", "71", "544", "5 4 3", "-54", "5.4", "double", "double 7", "3 fours"]
)
def test_what_two_dice_cannot_show_is_refused(text):
    line = refusal(table(), f"announce {text}")
    assert line == "Name two dice, each from 1 to 6. Try truth, or announce 31."
    assert GAME.implied(text) is None


def test_the_truth_may_be_asked_for_in_other_words_but_not_with_another_value():
    for line in ("announce the truth", "truth 52", GAME.implied("Tell the truth")):
        assert table().parse(ADA, line) == 52
    assert refusal(table(), "truth 61") == "The truth is 52. Try truth, or announce 31."


def test_an_answer_may_name_the_claim_or_its_maker_but_no_other():
    match = table("announce 61")
    for line in ("call", "Call liar!", "liar Ada", "call liar on 61", "liar 1 6", "call ada's 61"):
        assert match.parse(BO, line) == "liar"
    for line in ("believe it", "believe her", GAME.implied("I believe you")):
        assert match.parse(BO, line) == "believe"
    for line in ("liar cy", "liar 62", "believe not"):
        assert refusal(match, line).startswith("You can only answer Ada's claim of 61.")


@pytest.mark.parametrize("value", LADDER)
def test_the_truth_and_a_bluff_of_the_same_value_look_and_sound_alike(value):
    truth = table("truth", roll=value)
    assert truth == table(f"announce {value}", roll=value)
    bluff = table(f"bluff {value}", roll=32 if value == 31 else 31)
    for seat in (BO, CY, WATCHER):
        assert truth.view(seat) == bluff.view(seat)
        for verbosity in ("brief", "normal", "full"):
            assert heard(truth, seat, verbosity) == heard(bluff, seat, verbosity)


@pytest.mark.parametrize(
    ("lines", "labels"),
    [
        ((), ["Truth", "Announce 31", "Announce another value"]),
        (("announce 65", "believe"), ["Announce double ones", "Announce another value"]),
        (("truth",), ["Believe", "Call liar"]),
        (("announce mia",), ["Concede a life", "Call liar"]),
    ],
)
def test_the_menu_offers_only_what_is_legal(lines, labels):
    match = table(*lines)
    assert [offer.label for offer in match.offers(match.waiting_on[0])] == labels


def test_the_answerer_hears_the_claim_once():
    line = "It's your turn. Ada announced 52. Believe, or call liar?"
    assert heard(table("truth"), BO) == [line]


def test_verbosity_sets_how_much_a_bystander_hears():
    believed, called = table("truth", "believe"), table("announce 61", "liar")
    assert heard(believed, CY, "brief") == []
    assert heard(believed, ADA, "brief") == ["Bo believes you."]
    assert heard(believed, CY, "full") == ["Bo believes Ada, and must beat 52."]
    call = "Bo calls liar. Ada had only 52. Ada loses a life."
    assert heard(called, CY, "brief") == [call, "New round."]


def test_facts_give_the_cup_the_claim_and_the_last_lost_life():
    match = table("announce 61", "liar", "announce 44", "believe")
    facts = GAME.facts(match.view(CY))
    assert facts["dice"] == "Bo has the cup."
    assert facts["bid"] == "Ada announced double fours. Bo believed it."
    assert facts["cups"] == "Last life lost: Ada announced 61. Bo called liar. Ada had only 52."
    assert GAME.facts(match.view(BO))["dice"] == "You rolled 52."
    conceded = GAME.facts(table("announce mia", "concede").view(BO))["cups"]
    assert conceded == "Last life lost: Ada announced Mia. You conceded. The dice stayed hidden."


def test_the_picture_shows_the_dice_to_their_holder_alone():
    match = table("announce 61", "liar", "announce mia")
    own, other = GAME.picture(match.view(ADA)), GAME.picture(match.view(BO))
    assert own.seats[ADA] == SeatPicture(dice=(5, 2), note="2 lives")
    assert other.seats[ADA] == SeatPicture(hidden_dice=2, note="2 lives")
    called = {"value": 61, "by": "Ada"}
    assert other.extra == {
        "lives": [2, 3, 3],
        "claim": {"value": 21, "by": "Ada"},
        "answering": True,
        "reveal": {"claim": called, "answerer": "Bo", "rolled": 52, "loser": "Ada"},
    }


def test_a_game_is_played_to_its_payout(tavern):
    set_up(tavern, "mia", "Ada", "Bo", "Cy", terms="50 lives=2")
    tavern.chance.outcomes.extend([4, 5, 2, 4, 1, 2, 3, 3])
    tavern.run("""
        Ada> play
        Ada: Everyone has 2 lives.
        Ada: It's your turn. You rolled 54, with nothing to beat. Type truth, announce 31, or ...
        Ada> truth
        Cy: Ada announces 54.
        Bo: It's your turn. Ada announced 54. Believe, or call liar?...
        Bo> believe
        Cy: Bo believes Ada.
        Bo: It's your turn. You rolled 42, so you must bluff to beat 54....
        Bo> play
        Bo> 2
        Bo: What do you announce, from 61 up to Mia?...
        Bo> 44
        Ada: Bo announces double fours.
        Cy> liar
        Ada: Cy calls liar. Bo had only 42. Bo loses a life, leaving 1.
        Ada: New round. Bo opens.
        Bo> mia
        Cy: It's your turn. Bo announced Mia. You have 2 lives. Concede 1, or call liar ...
        Cy> liar
        Cy: You call liar. Bo had Mia. You are out.
        Ada> 21
        Bo> concede
        Ada: Bo concedes. Bo is out.
        Ada: You are the last one in.
        Ada: You win 150 credits...
    """)
