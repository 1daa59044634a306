import pytest

from moo.games.liars_dice import GAME
from moo.rules import Refused
from moo.testing.random_play import heard
from tests.games.liars_dice.helpers import ADA, BO, CY, WATCHER, table


def test_each_player_hears_their_dice_once_at_the_start():
    match = table(2)
    assert heard(match, ADA) == [
        "First round.",
        "It's your turn. Open the bidding, with 10 dice in play. You have 1 3 5 5 6.",
    ]
    assert heard(match, BO) == ["First round. You have 1 1 2 2 5."]
    assert heard(match, WATCHER) == ["First round."]


def test_a_bid_is_told_to_all_and_the_turn_line_holds_the_whole_decision():
    match = table(3, "bid 4 5")
    turn = "It's your turn. Ada bid 4 fives. You have 1 1 2 2 5."
    assert heard(match, ADA) == ["You bid 4 fives."]
    assert heard(match, CY) == heard(match, WATCHER) == ["Ada bids 4 fives."]
    assert heard(match, BO) == [turn]
    assert heard(match, BO, "brief") == [turn]


def test_a_call_is_one_line_and_the_new_round_another():
    match = table(3, "bid 4 5", "liar")
    call = "Bo calls liar. Only 3 fives. Ada is out."
    assert heard(match, CY) == [call, "New round. You have 1 1 2 2 5."]
    assert heard(match, WATCHER) == [call, "New round. Bo opens."]
    assert heard(match, ADA)[0] == "Bo calls liar. Only 3 fives. You are out."
    assert heard(match, CY, "full") == [
        f"{call} Ada had 1 3 5 5 6. Bo had 1 1 2 2 5. You had 1 2 3 6 6.",
        "New round. You have 1 1 2 2 5. Bo opens.",
    ]


@pytest.mark.parametrize(
    ("bid", "line"),
    [
        ("1 4", "You call liar. No fours. Ada is out."),
        ("2 3", "You call liar. Only 1 three. Ada is out."),
        ("1 3", "You call liar. There is 1 three. You are out."),
        ("2 5", "You call liar. There are 3 fives. You are out."),
    ],
)
def test_the_last_call_says_what_was_found_and_no_more(bid, line):
    assert heard(table(2, f"bid {bid}", "liar"), BO) == [line]


@pytest.mark.parametrize(
    ("standing", "seat", "line", "refusal"),
    [
        ("4 5", BO, "bid 3 6", "3 sixes is 18, and you must beat 20. Try bid 4 sixes."),
        ("4 5", BO, "bid 5 4", "5 fours is 20, and you must beat 20. Try bid 6 fours."),
        ("4 5", BO, "bid 9 1", "9 ones is 9, and you must beat 20. Try bid 7 threes."),
        ("4 5", BO, "bid 11 5", "There are only 10 dice in play. Try bid 5 fives."),
        ("4 5", BO, "bid 4 7", "The faces of a die are 1 to 6. Try bid 7 threes."),
        ("4 5", BO, "raise", "A bid is a count and then a face. Try bid 7 threes."),
        ("4 5", BO, "liar 3 fives", "You can only call Ada's bid of 4 fives. Try liar."),
        ("4 5", BO, "call me later", "You can only call Ada's bid of 4 fives. Try liar."),
        ("4 5", ADA, "liar", "It's Bo's turn. Wait for yours, or type status."),
        ("10 6", BO, "bid 9 6", "9 sixes is 54, and you must beat 60. No bid is higher. Try liar."),
        (None, ADA, "liar", "There is no bid to call yet. Try bid 1 one."),
        (None, ADA, "bid 0 5", "A bid needs at least 1 die. Try bid 1 one."),
    ],
)
def test_a_refusal_says_why_and_what_would_work(standing, seat, line, refusal):
    match = table(2, f"bid {standing}") if standing else table(2)
    with pytest.raises(Refused) as caught:
        match.parse(seat, line)
    assert str(caught.value) == refusal
    if "Try " in refusal:
        match.parse(seat, refusal.partition("Try ")[2])


def test_each_fact_can_be_asked_for():
    assert GAME.facts(table(2).view(BO)) == {
        "dice": "You have 1 1 2 2 5.",
        "bid": "Nobody has bid yet.",
        "scores": "Still in: Ada and you, with 10 dice in play.",
    }
    assert GAME.facts(table(3, "bid 4 5", "liar", "bid 2 6").view(ADA)) == {
        "bid": "Bo bid 2 sixes.",
        "scores": "Still in: Bo and Cy, with 10 dice in play.",
        "cups": "Last call: You bid 4 fives. You had 1 3 5 5 6. Bo had 1 1 2 2 5."
        " Cy had 1 2 3 6 6.",
    }
