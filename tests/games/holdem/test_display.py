from moo.games.holdem import GAME
from moo.rules import SeatPicture
from moo.testing.random_play import heard
from tests.games.holdem.helpers import ADA, BO, COMMUNITY, CY, DI, PAIRS, WATCHER, Table, cards
from tests.support.tables import set_up

ACES = "You hold ace of spades and ace of diamonds."
FLOP = "two of clubs, seven of hearts and nine of clubs."


def result(table, seat, verbosity="normal"):
    return next(
        line for line in heard(table.match, seat, verbosity) if " win" in line or " split" in line
    )


def test_a_game_is_played_to_a_payout(tavern):
    set_up(tavern, "holdem", "Ada", "Bo", terms="50 chips=100")
    before = tavern.credits("Ada")
    tavern.chance.outcomes.extend(cards("Ks4d" + "KhQd" + "Kd4h9c"))
    tavern.run("""
        Ada> play
        Ada: Hand 1. Blinds are 10 and 20. Bo has the button. You post 20. You hold king of ...
        Bo: It's your turn. 10 to call, pot 30, and you have 90. You hold king of hearts and ...
        Bo> raise to 40
        Ada: Bo raises to 40.
        Ada> bid
        Ada: In the hand: you for 20; Bo for 40. Bo made the last bet.
        Ada> call
        Bo: Flop: king of diamonds, four of hearts and nine of clubs.
        (restart)
        (Ada returns)
        (Bo returns)
    """)
    tavern.chance.outcomes.extend(cards("As2c"))
    tavern.run("""
        Ada> hand
        Ada: You hold king of spades and four of diamonds, making two pair, kings and fours, ...
        Ada> play
        Ada: [5] All in for 60...
        Ada> 5
        Bo: Ada bets 60, all in.
        Bo> call
        Bo: Ada shows king of spades and four of diamonds.
        Bo: Turn: ace of spades.
        Bo: River: two of clubs.
        Ada: You win the pot of 200 with two pair, kings and fours. Bo is out...
        Bo: Ada wins 100 credits at no-limit hold'em...
    """)
    assert (tavern.credits("Ada"), tavern.faults()) == (before + 100, [])


def test_a_deal_is_one_line_and_nobody_hears_their_cards_twice():
    match = Table(500, 500, 500).match
    heading = "Hand 1. Blinds are 10 and 20."
    assert heard(match, ADA) == [f"{heading} Cy has the button. You post 10. {ACES}"]
    assert heard(match, ADA, "brief") == [f"{heading} You post 10. {ACES}"]
    assert heard(match, WATCHER, "full") == [
        f"{heading} Cy has the button. Ada posts 10. Bo posts 20."
    ]
    assert heard(match, CY) == [
        f"{heading} You have the button.",
        "It's your turn. 20 to call, pot 30, and you have 500."
        " You hold queen of spades and queen of diamonds.",
    ]


def test_the_player_on_turn_hears_cards_that_no_turn_line_will_repeat():
    lines = heard(Table(3, 100).match, ADA) + heard(Table(3, 100).match, BO)
    assert any(line.endswith(ACES) for line in lines)
    assert lines.count(f"Flop: {FLOP}") == 2


def test_everyone_hears_the_flop_once():
    match = Table(500, 500, 500).play("fold", "call", "check").match
    turn = "It's your turn. Nothing to call, pot 40. You hold a pair of aces."
    assert heard(match, BO) == ["You check.", f"Flop: {FLOP}"]
    assert heard(match, ADA) == ["Bo checks.", f"Flop: {FLOP}", turn]
    assert heard(match, ADA, "full")[1] == "Flop."
    assert heard(match, ADA, "full")[-1].endswith(f"with a nine. Board: {FLOP}")
    assert heard(match, ADA, "brief") == [f"Flop: {FLOP}", turn]
    assert heard(match, CY, "brief") == []


def test_a_player_who_faces_a_bet_hears_their_chips_and_the_board_as_it_was_dealt():
    table = Table(500, 500, 500).play("fold", "call", "check", "check", "check", "bet 40")
    assert heard(table.match, BO)[-1] == (
        "It's your turn. 40 to call, pot 80, and you have 480. You hold a pair of kings."
        " Board: two of clubs, seven of hearts, nine of clubs, three of hearts."
    )


def test_the_full_turn_line_counts_on_nothing_having_been_heard():
    match = Table(500, 500, hands=5).play("call", "check").match
    assert match.turn_line(ADA, "full") == (
        "It's your turn. Hand 1 of 5. Nothing to call, pot 40, and you have 480."
        f" {ACES[:-1]}, making a pair of aces, with a nine. Board: {FLOP}"
    )


def test_the_first_to_act_hears_which_card_is_new():
    match = Table(500, 500, 500).play("fold", "call", "check", "check", "check").match
    assert heard(match, ADA)[1].startswith("Turn: ")


def test_a_showdown_says_who_won_which_pot_and_why_with_your_own_result_first():
    table = Table(50, 200, 500).play("all in", "call", "call")
    main = "Ada wins the main pot of 150 with a pair of aces."
    side = "the side pot of 300 with a pair of kings."
    lost = "with a pair of queens."
    assert "Cy takes back 300 that nobody matched." in heard(table.match, WATCHER)
    assert result(table, WATCHER) == f"{main} Bo wins {side}"
    assert result(table, WATCHER, "full") == f"{main} Bo wins {side} Cy loses {lost}"
    assert result(table, BO) == f"You win {side} {main} You have 300 chips."
    assert result(table, CY).startswith(f"You lose {lost} {main}")


def test_the_kicker_that_decides_is_named_for_both_hands():
    table = Table(100, 100, hole=("AsKd", "AdQs"), community="Ah9c9d3h2c").play("all in", "call")
    assert result(table, BO) == (
        "You lose with two pair, aces and nines, with a queen."
        " Ada wins the pot of 200 with two pair, aces and nines, with a king. You are out."
    )


def test_an_uneven_split_gives_the_shares():
    table = Table(5, 5, 5, hole=("AsKd", "AdKs", "Qs5d"), blind=1).play("all in", "call", "call")
    assert result(table, BO).startswith(
        "You and Ada split the pot of 15 with ace high. That is 8 to Ada and 7 to you. Cy is out."
    )


def test_a_crowded_showdown_is_kept_short_and_the_cards_stay_one_command_away():
    table = Table(*[100] * 5, hole=PAIRS, community=COMMUNITY).play("all in", *["call"] * 4)
    assert "Showdown, with 5 hands." in heard(table.match, DI)
    assert "Cy held queen of spades and queen of" in GAME.facts(table.match.view(DI))["cups"]


def test_each_fact_can_be_asked_for():
    table = Table(500, 500, 50, 500, double=3).play("all in", "fold", "call", "call", "bet 40")
    assert GAME.facts(table.match.view(ADA)) == {
        "hand": f"{ACES[:-1]}, making a pair of aces, with a nine.",
        "board": f"Board: {FLOP}",
        "pot": "The pot is 190 chips: the main pot of 150 and the side pot of 40.",
        "bid": "In the hand: you for 40; Bo; Cy all in. You made the last bet.",
        "scores": "Di has 500 chips, Bo 450, you 410, Cy 0. Di has the button."
        " Blinds are 10 and 20, doubling after 2 more hands.",
    }


def test_the_picture_shows_the_table_from_one_seat():
    picture = GAME.picture(Table(500, 500, 500).play("fold").match.view(ADA))
    assert picture.seats == (
        SeatPicture(cards=("As", "Ad"), chips=490, bet=10),
        SeatPicture(hidden_cards=2, chips=480, bet=20),
        SeatPicture(chips=500, note="Button, Folded"),
    )
    assert (picture.cards, picture.pot) == (("As", "Ad"), 30)
    assert picture.extra == {
        "button": "Cy",
        "blinds": [10, 20],
        "to_call": 10,
        "raise_to": {"least": 40, "most": 500},
        "showdown": None,
    }
