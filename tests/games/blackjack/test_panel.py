"""What a client with buttons is given."""

import pytest

from moo.games.blackjack import GAME
from moo.rules import RoundEnd, SeatResult, Slider
from tests.games.blackjack.helpers import ADA, BO, CY, Table, cards


def picture(table):
    return GAME.picture(table.match.view(ADA))


def test_a_round_shows_the_dealers_hand_and_what_each_bet_came_to():
    table = Table(3, "AK T7 T6 98 K").play("bet 10", "bet 20", "bet 30", "stand", "hit")
    assert picture(table).round_end == RoundEnd(
        "Round 1: the dealer has 17.",
        (
            SeatResult(ADA, cards=cards("AK"), note="Blackjack, bet 10", gain=15, mark="won"),
            SeatResult(BO, cards=cards("T7"), note="Total 17, bet 20, push", gain=0),
            SeatResult(CY, cards=cards("T6K"), note="Bust, bet 30", gain=-30, mark="lost"),
        ),
        table_cards=cards("98"),
    )


def test_the_last_round_of_a_game_is_shown():
    table = Table(1, "T7 96 K", rounds=1).play("bet 10", "stand")
    assert picture(table).round_end.headline == "Round 1: the dealer busts with 25."


def test_old_cards_beside_a_new_bet_are_marked_as_left_over():
    shown = picture(Table(2, "T6 T7 98").play("bet 10", "bet 10", "stand", "stand", "bet 50"))
    assert (shown.seats[ADA].bet, shown.cards, shown.between_rounds) == (50, ("Ts", "6s"), True)


def test_one_slider_covers_every_bet():
    [offer] = [offer for offer in Table(1).match.offers(ADA) if not offer.menu_only]
    assert offer.control == Slider(10, 500, (("Min", 10), ("Half", 250), ("All in", 500)))


def test_the_cards_in_the_middle_are_labelled_as_the_dealers():
    table = Table(1, "T7 98")
    assert picture(table).table_label == ""
    assert picture(table.play("bet 10")).table_label == "Dealer"


def test_a_seats_total_is_never_a_bare_number():
    shown = picture(Table(3, "64 A6 AK 98").play(*["bet 10"] * 3))
    assert [seat.note for seat in shown.seats] == ["Total 10", "Soft 17", "Blackjack"]


@pytest.mark.parametrize(("rank", "shows"), [("A", "Ace"), ("K", "10"), ("6", "6")])
def test_the_dealer_shows_an_ace_or_the_points_of_another_card(rank, shows):
    assert picture(Table(1, f"T7 {rank}5").play("bet 10")).facts["Dealer shows"] == shows


def test_a_player_who_went_broke_first_sees_the_last_round_and_wins_a_tie_by_seat():
    table = Table(2, "T7 T7 TT  T7 TT").play("bet 500", "bet 10", "stand", "stand")
    match = table.play("bet 490", "stand").match
    headlines = {GAME.picture(match.view(seat)).round_end.headline for seat in (ADA, BO, None)}
    assert headlines == {"Round 2: the dealer has 20."}
    assert (table.chips, match.winner) == ((0, 0), ADA)
