import pytest

from moo.games.blackjack import GAME
from moo.games.blackjack.hands import is_blackjack, is_soft, total
from tests.games.blackjack.helpers import ADA, BO, CY, Table, cards


@pytest.mark.parametrize(
    ("ranks", "points", "soft"),
    [
        ("29", 11, False),
        ("TJ", 20, False),
        ("QK", 20, False),
        ("A6", 17, True),
        ("A6K", 17, False),
        ("AA", 12, True),
        ("AA9", 21, True),
        ("AAK", 12, False),
    ],
)
def test_an_ace_counts_11_unless_that_would_bust(ranks, points, soft):
    assert (total(cards(ranks)), is_soft(cards(ranks))) == (points, soft)


def test_only_21_in_two_cards_is_a_blackjack():
    assert [is_blackjack(cards(hand)) for hand in ("AT", "KA", "A55", "A9")] == [1, 1, 0, 0]


@pytest.mark.parametrize(
    ("shoe", "moves", "gain"),
    [
        pytest.param("TT T9", ["stand"], 15, id="a higher total wins even money"),
        pytest.param("T8 T9", ["stand"], -15, id="a lower total loses"),
        pytest.param("T9 T9", ["stand"], 0, id="a tie is a push"),
        pytest.param("T2 T6 K", ["stand"], 15, id="any hand beats a dealer who busts"),
        pytest.param("T6 T6 6", ["hit"], -15, id="a bust loses"),
        pytest.param("AK T9", [], 22, id="blackjack pays 3 to 2 rounded down"),
        pytest.param("TT AK", [], -15, id="dealer blackjack ends the round before any turn"),
        pytest.param("56 KA", [], -15, id="the dealer peeks under a ten too"),
        pytest.param("AK AK", [], 0, id="two blackjacks tie"),
        pytest.param("T6 T9 5", ["hit"], 15, id="21 stands by itself and pays even money"),
        pytest.param("T8 A6", ["stand"], 15, id="the dealer stands on soft 17"),
        pytest.param("T8 A5 K3", ["stand"], -15, id="the dealer draws on any 16"),
        pytest.param("56 T9 K", ["double"], 30, id="a double wins twice the bet"),
        pytest.param("23 T9 2", ["double"], -30, id="a double takes just one card"),
        pytest.param("56 T9 8", ["double"], 0, id="a double can push"),
    ],
)
def test_a_round_is_paid_by_the_rules(shoe, moves, gain):
    table = Table(1, shoe).play("bet 15", *moves)
    assert (table.chips, table.public.house.round) == ((500 + gain,), 2)
    assert not table.shoe.outcomes


def test_a_blackjack_beats_the_dealers_drawn_21_and_a_bust_loses_to_a_bust():
    assert Table(2, "AK TT T6 5").play("bet 10", "bet 10", "stand").chips == (515, 490)
    assert Table(2, "T6 TT T6 KK").play("bet 10", "bet 10", "hit", "stand").chips == (490, 510)


def test_the_dealer_takes_no_card_against_only_busts_and_blackjacks():
    table = Table(2, "AK T6 23 K").play("bet 10", "bet 10", "hit")
    assert table.public.last.dealer == cards("23")


def test_everyone_bets_at_once_and_in_any_order():
    match = Table(3).match.play(CY, "bet 30", None)
    assert (match.waiting_on, match.same_turn) == ((ADA, BO), True)


def test_a_bet_is_private_until_the_last_is_in():
    small, big = (Table(2, "T6 T7 98").play(bet) for bet in ("bet 10", "all in"))
    assert small.match.view(BO) == big.match.view(BO)
    assert GAME.picture(big.play("bet 10").match.view(BO)).seats[ADA].bet == 500


def test_the_deal_hides_only_the_dealers_second_card():
    picture = GAME.picture(Table(2, "T6 T7 98").play("bet 10", "bet 20").match.view(None))
    assert [(seat.cards, seat.chips) for seat in picture.seats] == [
        (cards("T6"), 490),
        (cards("T7"), 480),
    ]
    assert (picture.table_cards, picture.hidden_table_cards) == (cards("9"), 1)


def test_turns_go_in_seat_order_past_a_blackjack():
    table = Table(3, "23 AK T7 98 4").play("bet 10", "bet 10", "bet 10")
    assert table.refusal(CY, "hit").startswith("It's Ada's turn.")
    assert table.play("hit").match.waiting_on == (ADA,)
    assert table.play("stand").match.waiting_on == (CY,)


@pytest.mark.parametrize(
    ("line", "chips", "stake"),
    [
        ("bet min", 500, 10),
        ("Bet the minimum.", 500, 10),
        ("bet half", 45, 22),
        ("all in", 45, 45),
        ("all-in", 45, 45),
        ("bet all", 45, 45),
        ("bet 1,000 chips", 2000, 1000),
        ("bet twenty five", 500, 25),
        ("37", 500, 37),
    ],
)
def test_a_bet_is_taken_as_people_type_it(line, chips, stake):
    assert Table(1, chips=chips).match.parse(ADA, GAME.implied(line) or line) == stake


def test_half_is_never_less_than_the_minimum():
    table = Table(1, "T8 T9", chips=25).play("bet 10", "stand")
    assert table.match.parse(ADA, "bet half") == 10


@pytest.mark.parametrize(
    ("line", "refusal"),
    [
        ("bet 9", "That is below the minimum. You can bet 10 to 500."),
        ("bet 501", "You only have 500 chips. You can bet 10 to 500."),
        ("bet 12.5", "That is not a whole number of chips. You can bet 10 to 500."),
        ("bet -10", "An amount can't be negative. You can bet 10 to 500."),
        ("bet", "Say how much, as in bet 10."),
        ("all right", "To bet all your chips, type all in."),
        ("hit", "The cards come once everyone has bet. Try bet 10."),
    ],
)
def test_a_bad_bet_is_refused_with_what_would_work(line, refusal):
    assert Table(1).refusal(ADA, line) == refusal


def test_a_bet_is_final():
    table = Table(2, "T6 T7 98").play("bet 20")
    assert table.refusal(ADA, "bet 30") == "Your bet of 20 is already in. Waiting for Bo."
    assert table.play("bet 10").refusal(ADA, "bet 30").startswith("The betting is over")


def test_doubling_needs_two_cards_and_the_chips_to_cover_it():
    assert Table(1, "56 T9").play("bet 250").match.parse(ADA, "double down") == "double"
    short = Table(1, "56 T9").play("bet 251")
    assert short.refusal(ADA, "double").startswith(
        "Doubling takes 251 more chips, and you have 249"
    )
    late = Table(1, "23 T9 6").play("bet 10", "hit")
    assert late.refusal(ADA, "double").startswith("You can only double on your first two cards.")
    for table in (short, late):
        assert [offer.label for offer in table.match.offers(ADA)] == ["Hit", "Stand"]


def test_a_pair_cannot_be_split_nor_an_ace_insured_against():
    offers = Table(1, "88 A9").play("bet 10").match.offers(ADA)
    assert [offer.label for offer in offers] == ["Hit", "Stand", "Double"]


def test_the_default_is_to_bet_the_minimum_and_then_stand():
    table = Table(1, "23 T9")
    for _ in range(2):
        table.play(GAME.default_move(table.match.view(ADA)))
    assert (table.chips, table.public.last.hands) == ((490,), (cards("23"),))


def test_a_player_who_is_out_gets_no_cards_but_can_still_win():
    table = Table(2, "TT TT AK TT AK").play("bet 495", "bet 10")
    assert (table.match.still_in, table.match.waiting_on) == ((ADA, BO), (BO,))
    assert table.refusal(ADA, "bet 5").startswith("You can't cover the minimum bet.")
    assert table.play("all in").match.winner == ADA


def test_the_game_ends_after_the_last_round_and_a_tie_goes_to_the_earlier_seat():
    table = Table(3, "TT AK AK AK", rounds=1).play("bet 10", "bet 10", "bet 10")
    assert table.match.winner == BO


def test_the_cards_are_dealt_when_the_last_to_bet_leaves():
    table = Table(3, "T6 T7 98").play("bet 10", "bet 10").leave(CY)
    assert (table.public.layout.seats, table.match.waiting_on) == ([ADA, BO], (ADA,))


def test_a_leavers_bet_goes_with_them():
    table = Table(3, "T6 T7 98").play("bet 10").leave(ADA)
    assert table.match.same_turn
    assert table.play("bet 10", "bet 10").public.layout.bets == (0, 10, 10)


@pytest.mark.parametrize(("leaver", "turn"), [(ADA, BO), (BO, CY), (CY, BO)])
def test_leaving_moves_the_turn_only_if_it_was_the_leavers(leaver, turn):
    table = Table(3, "T6 T7 T8 98").play("bet 10", "bet 10", "bet 10", "stand").leave(leaver)
    assert (table.match.waiting_on, table.match.same_turn) == ((turn,), leaver != BO)
    assert leaver not in table.public.layout.seats


def test_the_dealer_plays_when_the_last_to_act_leaves():
    table = Table(3, "T6 T9 T8 98").play("bet 10", "bet 10", "bet 10", "stand", "stand").leave(CY)
    assert table.public.last.gains == {ADA: -10, BO: 10}


@pytest.mark.parametrize("moves", [[], ["bet 10"]])
def test_the_game_ends_when_the_only_player_with_chips_leaves(moves):
    table = Table(3, "TT TT TT AK T6 98").play("all in", "bet 499", "bet 10", *moves)
    assert table.leave(CY).match.winner == BO
