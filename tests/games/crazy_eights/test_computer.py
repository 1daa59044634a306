from random import Random

import pytest

from benchmarks.strength.arena import computer, share_won
from moo.games.crazy_eights import GAME
from tests.games.crazy_eights.helpers import ADA, BO, play, table


def advice(match, level="expert"):
    given = GAME.advise(match.view(match.waiting_on[0]), level, Random(0))
    return f"{given.command}: {given.reason}"


@pytest.mark.parametrize(
    ("hands", "hint"),
    [
        (("5h", "3c 4c"), "play five of hearts: It is your last card."),
        (("5c 6c", "3c 4c"), "draw: You have nothing that plays."),
        (("5h 6c", "3c 4c"), "play five of hearts: It is the only card that plays."),
        (
            ("5h 8c 6c", "3c 4c"),
            "play five of hearts: It keeps your eight for when nothing else plays.",
        ),
        (
            ("5h 9c 6c 7c", "3c 4c"),
            "play nine of clubs: It leaves you 2 more clubs to follow with.",
        ),
        (
            ("Qh 5h 6c", "3c 4c"),
            "play queen of hearts: It skips Bo, and you have a card to follow it.",
        ),
        (("8h 6c 7c", "3c 4c"), "play eight for clubs: Only an eight plays, and you have 2 clubs."),
        (
            ("8h 5h 6c 7c", "3c"),
            "play eight for clubs: Bo has 1 card, and an eight left in your hand is worth"
            " 50 points to whoever goes out.",
        ),
    ],
)
def test_a_hint_gives_the_move_and_a_true_reason(hands, hint):
    assert advice(table("9h", *hands)) == hint


def test_the_expert_goes_back_to_a_suit_that_the_next_player_drew_on():
    match = play(table("9h", "5h 9c 6c 7c", "3c 4c"), "5h", "draw", "5d", draws="5d")
    assert match.state.public.drew_on == ("", "h")
    match = table("9d", "9h 9c 6c 7c", "3c 4c", drew_on=match.state.public.drew_on)
    assert advice(match) == "play nine of hearts: Bo last drew on hearts, and may have none."


def test_a_player_who_follows_that_suit_from_their_hand_is_no_longer_thought_to_lack_it():
    match = play(table("9h", "5h 6c", "3c 4c", drew_on=("h", "")), "5h")
    assert match.state.public.drew_on == ("", "")


def test_easy_spends_an_eight_that_normal_keeps():
    match = table("9h", "5h 8c 6c", "3c 4c")
    assert advice(match, "easy").startswith("play eight")
    assert advice(match, "normal").startswith("play five")


def test_time_running_out_plays_the_highest_card_but_keeps_an_eight():
    assert GAME.default_move(table("9h", "5h Kh 8c", "3c").view(ADA)) == "play king of hearts"


def test_more_points_or_fewer_cards_are_a_greater_share():
    for match in (table("9h", "5h", "3c", scores=(40, 0)), table("9h", "5h", "3c 4c")):
        shares = GAME.shares(match.state.public)
        assert shares[ADA] > shares[BO]


@pytest.mark.slow
def test_the_expert_beats_easy():
    result = share_won(GAME, computer(GAME, "expert"), [computer(GAME, "easy")], range(200))
    assert result.value - result.margin > 0.5


def test_at_a_big_table_the_expert_keeps_its_eight_though_a_rival_has_one_card():
    hands = ("8h 5h 6c 7c", "3c 4c 5c", "3d 4d 5d", "3s")
    assert advice(table("9h", *hands)).startswith("play eight")
    assert advice(table("9h", *hands, "4s 5s 6s")).startswith("play five")


def test_among_three_the_expert_keeps_its_last_card_of_a_suit():
    hands = ("Kh 9c 6c", "3d 4d 5d")
    assert advice(table("3h 9h", *hands)).startswith("play king of hearts")
    assert advice(table("3h 9h", *hands, "3s 4s 5s")).startswith("play nine of clubs")
