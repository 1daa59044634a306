"""What a client with buttons is given."""

from moo.games.liars_dice import GAME
from moo.rules import CountAndFace, RoundEnd, SeatResult
from tests.games.liars_dice.helpers import ADA, BO, CY, WATCHER, table


def end(match):
    return GAME.picture(match.view(WATCHER)).round_end


def test_a_call_lifts_every_cup_and_they_stay_through_the_next_round():
    assert end(table(3, "bid 4 fives")) is None
    assert end(table(3, "bid 4 fives", "liar", "bid 2 sixes")) == RoundEnd(
        "Bo calls Ada's 4 fives and finds 3, so Ada is out.",
        (
            SeatResult(ADA, (1, 3, 5, 5, 6), note="Bid 4 fives", mark="lost"),
            SeatResult(BO, (1, 1, 2, 2, 5), note="Called liar", mark="won"),
            SeatResult(CY, (1, 2, 3, 6, 6)),
        ),
        face=5,
    )


def test_the_call_that_ends_the_game_is_shown():
    match = table(2, "bid 3 fives", "liar")
    assert match.over
    assert end(match).headline == "Bo calls Ada's 3 fives and finds 3, so Bo is out."


def test_a_huge_table_draws_only_the_cups_of_the_bidder_and_the_caller():
    shown = end(table(500, "bid 1 five", "liar"))
    assert [result.seat for result in shown.seats] == [ADA, BO]


def test_the_bid_control_starts_each_face_at_its_least_raise():
    call, least, other = table(2, "bid 4 5").offers(BO)
    assert other.control == CountAndFace((None, None, 7, 6, 5, 4), most=10)
    assert least.menu_only and not call.menu_only


def test_the_headline_says_you_to_the_bidder_and_the_caller_and_the_rest_share_one_ending():
    match = table(3, "bid 4 fives", "liar")
    ada, bo, cy = (GAME.picture(match.view(seat)).round_end for seat in (ADA, BO, CY))
    assert ada.headline == "Bo calls your 4 fives and finds 3, so you are out."
    assert bo.headline == "You call Ada's 4 fives and find 3, so Ada is out."
    assert cy is end(match)
