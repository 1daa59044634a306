"""Bidding, trumps and scoring."""

import pytest

from moo.games.spades import GAME
from moo.games.spades.rules import pair_score
from tests.games.spades.helpers import BIDS, table
from tests.support.tricks import A_SUIT_EACH, ADA, BO, CY, DI, by_default, refusal


@pytest.mark.parametrize(
    ("bids", "taken", "extras", "result"),
    [
        ((3, 2), (1, 4), 0, (50, 0, 0)),
        ((3, 2), (5, 2), 3, (52, 0, 5)),
        ((3, 2), (2, 2), 3, (-50, 0, 3)),
        ((3, 2), (5, 3), 8, (-47, 100, 1)),
        ((0, 4), (0, 4), 0, (140, 0, 0)),
        ((0, 4), (1, 3), 0, (-60, 0, 0)),
        ((0, 4), (0, 3), 0, (60, 0, 0)),
        ((0, 0), (0, 2), 0, (2, 0, 2)),
        ((1, 1), (7, 6), 9, (-169, 200, 0)),
    ],
)
def test_a_pair_scores_its_bid_its_nils_and_its_extras(bids, taken, extras, result):
    assert pair_score(bids, taken, extras) == result


@pytest.mark.parametrize(
    ("count", "lines"),
    [
        (
            4,
            [
                "bid 4",
                "4",
                "four",
                "I'll bid four",
                "4 tricks",
                "bid 4 books",
                "I'll take 4 tricks",
            ],
        ),
        (0, ["bid nil", "nil", "0", "bid zero", "go nil", "no tricks"]),
        (1, ["1", "one", "bid one trick"]),
    ],
)
def test_a_bid_is_understood_as_people_say_it(count, lines):
    assert {table(line).state.public.bids[ADA] for line in lines} == {count}


def test_a_number_is_a_card_once_the_bidding_is_over():
    assert table(*BIDS, "5").state.public.played == ("5d",)


def test_a_question_about_tricks_is_no_bid():
    assert GAME.implied("my tricks") is None


@pytest.mark.parametrize(
    ("before", "line", "why"),
    [
        ([], "ace of hearts", "Bid a number of tricks, or nil. Try bid 4."),
        (["bid 9", "bid 1"], "bid 5", "A pair can bid only 13 tricks, so your most is 4."),
        ([], "blind nil", "This table does not have blind bids."),
        (BIDS, "bid 5", "The bidding is over. Try play two of clubs."),
        (BIDS, "a spades", "Spades can't be led until they are broken. Try the ace of hearts"),
        ([*BIDS, "2c"], "5s", "You must follow clubs. Try the queen, nine or three of clubs."),
    ],
)
def test_a_wrong_move_is_refused_with_what_would_work(before, line, why):
    assert refusal(table(*before), line).startswith(why)


def test_the_first_bid_and_lead_move_left_with_each_hand():
    assert table(hand_number=2).waiting_on == table(*BIDS, hand_number=2).waiting_on == (BO,)


def test_the_lowest_spade_beats_the_ace_that_was_led():
    assert table(*BIDS, "ac", "ad", "ah", "2s", pack=A_SUIT_EACH).waiting_on == (DI,)


@pytest.mark.parametrize(
    ("scores", "places"),
    [
        ((0, 170), ((BO, DI), (ADA, CY))),
        ((-180, 0), ((BO, DI), (ADA, CY))),
        ((400, 200), ((ADA, CY), (BO, DI))),
        ((350, 200), None),
        ((0, 169), None),
    ],
)
def test_the_higher_pair_wins_at_the_target_or_the_floor_and_level_pairs_play_on(scores, places):
    # Di takes every trick, so the pairs score minus 20 and 130.
    match = by_default(table("1", "1", "1", "12", pack=A_SUIT_EACH, scores=scores), 52)
    assert match.state.public.scores == (scores[0] - 20, scores[1] + 130)
    assert (match.outcome and match.outcome.places) == places


def test_partners_have_equal_shares_and_extras_count_against_them():
    clean, laden = (table(scores=(150, 100), extras=(n, 0)).state.public for n in (0, 9))
    assert GAME.shares(clean)[ADA] == GAME.shares(clean)[CY] > GAME.shares(laden)[ADA] > 0.5


def test_spades_may_be_led_once_one_has_been_played():
    pack = list(A_SUIT_EACH)
    here, there = pack.index("2s"), pack.index("2d")
    pack[here], pack[there] = "2d", "2s"
    match = table(*BIDS, "ac", "ad", "ah", "3s", "4s", pack=pack)
    assert match.state.public.trick.cards == ("4s",)


def share_after(tricks, *bids):
    """Ada's, when Di has trumped this many tricks."""
    return GAME.shares(by_default(table(*bids, pack=A_SUIT_EACH), 4 * tricks).state.public)[ADA]


def test_a_failed_nil_lowers_a_share_at_once():
    assert share_after(1, "2", "2", "2", "nil") > share_after(0, "2", "2", "2", "nil") + 0.2


def test_bids_that_are_made_or_out_of_reach_count_as_if_they_were_scored():
    scored = table(scores=(-70, 70)).state.public
    assert share_after(7, "4", "3", "3", "4") == pytest.approx(GAME.shares(scored)[ADA])
