from moo.games.blackjack import GAME
from moo.testing.random_play import heard
from tests.games.blackjack.helpers import ADA, BO, Table, cards
from tests.support.tables import set_up


def test_a_game_is_played_to_a_payout(tavern):
    set_up(tavern, "blackjack", "Ada", "Bo", terms="50 rounds=2")
    tavern.chance.outcomes.extend(cards("65 K6 9K Q8  AK 98 T6 K"))
    tavern.run("""
        Ada> play
        Bo: It's your turn. Round 1 of 2. You have 500 chips. Bet 10 or more. ...
        Ada> bet 20
        Ada: You bet 20.
        Bo: (nothing)
        Bo> play
        Bo> 4
        Bo: How many chips, from 10 to 500?
        Bo> 30
        Bo: You have 16, from a king and a six. Dealer shows a nine. Ada has 11, betting 20.
        Ada: It's your turn. You have 11, from a six and a five. Dealer shows a nine. ...
        Ada> double
        Bo: Ada doubles to 40 and draws a queen, making 21.
        Bo> hit me
        Bo: You draw an eight. Bust with 24.
        Bo: Dealer turns up a king, making 19.
        Bo: You lose 30. Ada wins 40.
        Bo: It's your turn. Final round. You have 470 chips. Place your bet. ...
        Ada> bet min
        Bo> all in
        Ada: You have blackjack, from an ace and a king. Dealer shows a ten. Bo has 17, betting 470.
        Bo> stand
        Bo: Dealer turns up a six, then draws a king. Dealer busts.
        Bo: Game over. You have 940 chips, Ada 555.
        Bo: You win 100 credits at blackjack!
    """)


def test_a_hit_is_heard_once_and_a_brief_bystander_is_spared_it():
    match = Table(2, "A2 T7 98 4").play("bet 10", "bet 10", "hit").match
    assert heard(match, ADA) == [
        "You draw a four.",
        "It's your turn. You have soft 17 against a nine.",
    ]
    assert heard(match, BO) == ["Ada draws a four, making soft 17."]
    assert heard(match, BO, "full") == ["Ada draws the four of spades, making soft 17."]
    assert heard(match, BO, "brief") == []


def test_a_full_table_hears_only_how_each_turn_ends():
    table = Table(7, "23" * 6 + "AK 98 4").play(*["bet 10"] * 7)
    assert heard(table.match, BO) == [
        "You have 5, from a two and a three. Dealer shows a nine. Gus has blackjack."
    ]
    assert heard(table.play("hit").match, None) == []
    assert heard(table.play("stand").match, None) == ["Ada stands on 9."]


def test_your_hand_is_told_even_when_the_deal_ends_the_round():
    assert heard(Table(1, "T9 AK").play("bet 10").match, ADA)[1:4] == [
        "You have 19, from a ten and a nine.",
        "Dealer has blackjack.",
        "You lose 10.",
    ]


def test_every_hand_and_the_last_round_can_be_asked_for():
    table = Table(2, "T9 T8 T8  T6 A7 98").play("bet 10", "bet 20", "stand", "stand")
    assert GAME.facts(table.play("bet 30", "bet 40").match.view(BO)) == {
        "hand": "You have soft 18, from an ace and a seven. Your bet is 40.",
        "board": "Dealer shows a nine. Ada has 16, betting 30. Round 2 of 10.",
        "scores": "Ada has 510 chips, you 500.",
        "cups": "Last round, the dealer had 18, from a ten and an eight."
        " You pushed with 18. Ada won 10 with 19.",
    }
