"""Passing, what may be played, and scoring."""

import pytest
from attrs import evolve

from moo.games.hearts import GAME
from moo.testing.chance import Scripted
from moo.testing.random_play import heard
from tests.games.hearts.helpers import table
from tests.support.tricks import A_SUIT_EACH, ADA, BO, CY, DI, WATCHER, after, by_default, refusal

PASSES = ("pass as qs ah", "pass ks kh ad", "pass js qh qd", "pass ts jh jd")
CY_LEADS = ("2c", "3c", "ac", "5c")


@pytest.mark.parametrize(("hand", "receiver"), [(1, BO), (2, DI), (3, CY), (5, BO)])
def test_cards_go_left_then_right_then_across(hand, receiver):
    hands = table(*PASSES, hand=hand).state.private
    assert hands[receiver].received == ("As", "Qs", "Ah")
    assert {"As", "Qs", "Ah"} <= set(hands[receiver].cards) - set(hands[ADA].cards)


def test_the_exchange_tells_each_player_only_their_own_cards():
    match = table(*PASSES, hand=1)
    assert heard(match, WATCHER, "full") == []
    assert heard(match, CY, "full") == [
        "Bo passes you the king of spades, king of hearts and ace of diamonds."
    ]
    others = table("pass 4s 9h 3h", *PASSES[1:], hand=1)
    for seat in (CY, DI, WATCHER):
        assert match.view(seat) == others.view(seat)
        assert GAME.picture(match.view(seat)) == GAME.picture(others.view(seat))


def test_nobody_sees_new_cards_until_all_have_passed():
    match = table(*PASSES[:3], hand=1)
    assert match.waiting_on == (DI,)
    assert len(match.state.private[BO].cards) == 10
    assert refusal(match, "pass 4s", ADA) == "You have passed. Wait for Di."


@pytest.mark.parametrize(
    "lines",
    [
        ["pass ace and queen of spades and the ace of hearts"],
        ["a spades, q spades, a hearts"],
        ["pass as", "queen", "ace of hearts"],
        ["pass 2c", "undo", "pass qs as", "ah"],
        ["pass 2c 6c", "pass as qs ah"],
    ],
)
def test_a_pass_may_be_made_at_once_or_card_by_card(lines):
    assert table(*lines, hand=1).state == table(PASSES[0], hand=1).state


def test_a_player_out_of_time_passes_what_they_chose_and_their_highest_cards():
    assert by_default(table("pass 2c", hand=1), 1).state.private[ADA].passed == ("As", "Ah", "2c")


@pytest.mark.parametrize(
    ("before", "line", "why"),
    [
        ([], "pass as qs ah 2c", "That is too many cards. Name 3, or type hand."),
        (["as", "qs"], "pass ah 2c", "That is too many cards. Name 1, or type hand."),
        ([], "pass as as 2c", "You have already chosen the ace of spades."),
        ([], "pass ks", "You don't have the king of spades."),
        ([], "pass ace", "That could be the ace of spades, or ace of hearts."),
        ([], "play 2c", "Pass 3 cards first, together or one at a time."),
    ],
)
def test_a_wrong_pass_is_refused(before, line, why):
    assert refusal(table(*before, hand=1), line).startswith(why)


@pytest.mark.parametrize(
    ("before", "line", "why"),
    [
        ([], "kc", "The two of clubs leads the first trick. Try the two of clubs."),
        (["2c"], "ad", "You must follow clubs. Try the queen, nine or three of clubs."),
        (["2c"], "ac", "You don't have the ace of clubs. Try the queen, nine or three of clubs."),
        (["2c"], "pass qc", "There is no passing now. Try play three of clubs."),
        (CY_LEADS, "5h", "Hearts can't be led until they are broken. Try the jack of spades, or"),
        (CY_LEADS, "eight", "That could be the eight of spades, or eight of clubs."),
        (CY_LEADS, "low", "Name the suit too. Try play low spades."),
    ],
)
def test_a_wrong_card_is_refused_with_what_would_work(before, line, why):
    assert refusal(table(*before), line).startswith(why)


def test_points_stay_off_the_first_trick_unless_there_is_nothing_else():
    match = table("2c", "2d", "2h", pack=A_SUIT_EACH)
    assert refusal(match, "qs").startswith("The queen of spades can't go on the first trick.")


def test_the_queen_of_spades_breaks_hearts():
    match = table(*CY_LEADS, "2s", "3s", "qs", "ks", "kh")
    assert match.state.public.taken == (0, 13, 0, 0)
    assert match.state.public.played[-1] == "Kh"


@pytest.mark.parametrize(
    "line",
    [
        *("play the ace of clubs", "a clubs", "AC", "ace", "play a c", "I'll play a clubs"),
        *("play your ace", "highest", "play my highest club", "throw the ace", "an ace"),
    ],
)
def test_a_card_is_understood_as_people_say_it(line):
    assert table("2c", "3c", line).state.public.played[-1] == "Ac"


def test_a_lone_legal_card_needs_no_name():
    assert table("play it").state == table("club").state == table("2c").state


def test_shooting_the_moon_gives_the_points_to_the_others_and_deals_again():
    match = by_default(table(pack=A_SUIT_EACH), 52)
    assert match.state.public.scores == (0, 26, 26, 26)
    assert match.waiting_on == (ADA, BO, CY, DI)
    assert GAME.picture(match.view(ADA)).round_end.headline == (
        "You shot the moon in hand 4, so the others take 26."
    )


def test_equal_lowest_scores_share_the_win():
    match = by_default(table(pack=A_SUIT_EACH, target=60, scores=(36, 10, 40, 18)), 52)
    assert match.outcome.places == ((ADA, BO), (DI,), (CY,))
    assert GAME.shares(match.state.public) == {ADA: 1, BO: 1, CY: 0, DI: 0}


def test_a_lead_is_worth_more_near_the_end():
    early, late = (table(scores=(20, 40, 40, 56), target=target) for target in (200, 60))
    assert 0.25 < GAME.shares(early.state.public)[ADA] < GAME.shares(late.state.public)[ADA]


def test_a_card_cannot_be_played_out_of_turn():
    match = after(table(), "2c")
    assert refusal(match, "ac", CY).startswith("It's Bo's turn.")
    assert match.play(BO, "play 3c", Scripted()).waiting_on == (CY,)


@pytest.mark.parametrize(
    ("line", "cards"),
    [
        ("pass a q spades", ("As", "Qs")),
        ("I'll pass a and q of spades", ("As", "Qs")),
        ("pass a 3 hearts", ("Ah", "3h")),
        ("pass a queen", ("Qs",)),
    ],
)
def test_an_ace_typed_as_a_letter_is_passed_with_the_rest(line, cards):
    assert table(line, hand=1).state.private[ADA].passed == cards


def test_a_rank_letter_alone_is_a_card_but_a_suit_letter_is_not():
    assert table("2c", "Q", "A", "J").state.public.played == ("2c", "Qc", "Ac", "Jc")
    assert [GAME.implied(line) for line in "kts"] == ["choose k", "choose t", None]


def test_a_seat_that_is_near_the_moon_has_the_largest_share():
    public = table(target=10).state.public
    assert GAME.shares(evolve(public, taken=(25, 0, 0, 0)))[ADA] > 0.7
    assert GAME.shares(evolve(public, taken=(24, 1, 0, 0)))[ADA] < 0.01
    assert GAME.shares(evolve(public, taken=(13, 0, 0, 0)))[ADA] < 0.1
