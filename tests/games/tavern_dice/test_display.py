import pytest

from moo.games.tavern_dice import GAME
from moo.rules import Refused
from moo.testing.random_play import heard
from tests.games.liars_dice.helpers import ADA, BO, CY, WATCHER
from tests.games.tavern_dice.helpers import table
from tests.support.tables import set_up


def test_a_game_is_played_to_a_payout(tavern):
    set_up(tavern, "tavern-dice", "Ada", "Bo", "Cy", terms="50 dice=2")
    before = tavern.credits("Cy")
    rounds = ("152536", "14246", "2235", "166")
    tavern.chance.outcomes.extend(int(die) for die in "".join(rounds))
    tavern.run("""
        Ada> play
        Bo: First round. You have 2 5.
        Ada> bid 2 fives
        Bo: It's your turn. Ada bid 2 fives. You have 2 5. There are 6 dice in play...
        Bo> bid 3 twos
        Ada> liar 2 fives
        Ada: You can only call Bo's bid of 3 twos. Try liar 3 twos.
        Ada> play
        Ada: [1] Call liar on 3 twos
        Ada> 1
        Cy: Ada calls liar. Only 1 two. Bo loses a die, leaving 1.
        Cy: New round. You have 4 6.
        Bo: It's your turn. Open the bidding, with 5 dice in play. You have a 2...
        Bo> bid 2 twos
        Cy> liar
        Ada: Cy calls liar. Only 1 two. Bo is out.
        Cy> bid 1 five
        Ada> liar
        Ada: You call liar. There is 1 five. You lose a die.
        Ada> bid 1 six
        Cy> bid 2 sixes
        Ada> liar
        Cy: Ada calls liar. There are 2 sixes. Ada is out.
        Bo: Cy wins 150 credits...
    """)
    assert tavern.credits("Cy") == before + 150


def test_everyone_hears_a_bid_once():
    match = table(3, "bid 4 5")
    turn = "It's your turn. Ada bid 4 fives. You have 1 1 2 2 5."
    assert heard(match, ADA) == ["You bid 4 fives."]
    assert heard(match, CY) == heard(match, WATCHER) == ["Ada bids 4 fives."]
    assert heard(match, BO) == [f"{turn} There are 15 dice in play."]
    assert heard(match, BO, "brief") == [turn]


def test_a_call_says_what_it_cost():
    match, call = table(3, "bid 4 5", "liar"), "Bo calls liar. Only 3 fives."
    assert heard(match, ADA)[0] == f"{call} You lose a die."
    assert heard(match, CY, "brief")[0] == f"{call} Ada loses a die."
    assert heard(match, WATCHER) == [f"{call} Ada loses a die, leaving 4.", "New round. Ada opens."]


@pytest.mark.parametrize(
    ("standing", "seat", "line", "refusal"),
    [
        (
            *("4 5", BO, "bid 3 6"),
            "To beat 4 fives, you need more dice, or as many of a higher face. Try bid 4 sixes.",
        ),
        ("4 6", BO, "bid 4 2", "To beat 4 sixes, you need more dice. Try bid 5 twos."),
        (
            *("15 6", BO, "bid 16 1"),
            "There are only 15 dice in play. No bid is higher. Try liar 15 sixes.",
        ),
        ("4 5", CY, "bid 5 5", "It's Bo's turn. Wait for yours, or type status."),
        ("4 5", CY, "liar 3 5", "You can only call Ada's bid of 4 fives. Try liar 4 fives."),
        ("4 5", ADA, "liar", "You can't call your own bid. Wait for Bo."),
        (None, ADA, "liar", "There is no bid to call yet. Try bid 1 one."),
        (None, CY, "liar", "There is no bid to call yet. Wait for Ada."),
    ],
)
def test_a_refusal_says_why_and_what_would_work(standing, seat, line, refusal):
    match = table(3, f"bid {standing}") if standing else table(3)
    with pytest.raises(Refused) as caught:
        match.parse(seat, line)
    assert str(caught.value) == refusal
    if "Try " in refusal:
        match.parse(seat, refusal.partition("Try ")[2])


def test_the_scores_are_how_many_dice_each_player_has():
    scores = GAME.facts(table(3, "bid 4 5", "liar").view(BO))["scores"]
    assert scores == "You have 5 dice, Cy 5, Ada 4. There are 14 dice in play."
