from random import Random

import pytest

from moo.games.crazy_eights import GAME
from moo.rules.match import Match
from moo.testing.chance import Scripted
from moo.testing.random_play import names
from tests.games.crazy_eights.helpers import ADA, BO, CY, WATCHER, play, refusal, said, table

THREE = ("Qh Ah 2h 8s 5c", "2c 8d 4h 9s", "2d 6h 7s Ts")


@pytest.mark.parametrize(("seats", "each", "pack"), [(2, 7, 37), (5, 5, 26), (6, 5, 73)])
def test_the_deal_depends_on_the_number_of_players(seats, each, pack):
    public = Match.start(GAME, names(seats), {}, Random(0)).state.public
    assert (public.counts, public.pack) == ((each,) * seats, pack)


def test_the_first_card_is_always_a_plain_one():
    tops = (Match.start(GAME, names(2), {}, Random(seed)).state.public.top for seed in range(60))
    assert {top[0] for top in tops} == set("345679TJK")


def test_a_queen_skips_the_next_player():
    match = play(table("9h", *THREE), "queen")
    assert said(match, BO) == "Ada plays queen of hearts. You are skipped."
    assert match.waiting_on == (CY,)


def test_an_ace_reverses_play():
    match = play(table("9h", *THREE), "ace")
    assert said(match, BO) == "Ada plays ace of hearts. Play reverses."
    assert play(match, "6h").waiting_on == (BO,)


def test_between_two_a_queen_is_another_turn_and_an_ace_is_plain():
    match = table("9h", *THREE[:2])
    assert play(match, "queen").waiting_on == (ADA,)
    assert play(match, "ace").waiting_on == (BO,)
    assert "reverses" not in said(play(match, "ace"), BO)


def test_twos_add_up_until_someone_draws_and_loses_the_turn():
    match = play(table("9h", *THREE), "two")
    assert match.turn_line(BO) == "It's your turn. On two of hearts, draw 2, or play two of clubs."
    assert refusal(match, "8d") == "You must draw 2 unless you play a two. Try the two of clubs."
    match = play(match, "two", "draw 4")
    assert said(match, BO) == "Cy draws 4."
    assert (match.waiting_on, match.state.public.owed) == ((ADA,), 0)


@pytest.mark.parametrize("card", ["queen", "ace", "two"])
def test_without_specials_they_are_plain_cards(card):
    match = play(table("9h", *THREE, specials=False), card)
    assert (match.waiting_on, match.state.public.owed) == ((BO,), 0)


def test_an_eight_with_no_suit_asks_for_one_and_counts_the_suits_held():
    match = play(table("9h", *THREE), "eight")
    assert said(match, ADA) == (
        "You play an eight. It's your turn. Choose a suit. You have 3 hearts and 1 club."
    )
    assert refusal(match, "draw") == "Your eight needs a suit. Try choose hearts."
    assert said(play(match, "clubs"), BO) == (
        "Ada chooses clubs. It's your turn."
        " On eight for clubs, you can play two of clubs, or an eight."
    )


def test_a_draw_goes_on_until_a_card_plays():
    match = play(table("9h", "5c", "4d 4s"), "draw", draws="3c Js 9d")
    assert said(match, ADA) == (
        "You draw three of clubs, jack of spades and nine of diamonds."
        " It's your turn. You can play nine of diamonds."
    )
    assert said(match, BO) == "Ada draws 3."


def test_five_cards_that_do_not_play_end_the_turn():
    match = play(table("9h", "5c", "4d 4s"), "draw", draws="3c 4c 6c 7c Tc")
    assert said(match, WATCHER) == "Ada draws 5. Ada passes."


def test_a_player_who_could_play_draws_one_at_a_time_and_may_pass_after_five():
    match = play(table("9h", "5h", "4d 4s"), *["draw"] * 4, draws="3c 4c 6c 7c")
    assert refusal(match, "pass").startswith("You can pass only after drawing 5 cards.")
    match = play(match, "draw", draws="Tc")
    assert refusal(match, "draw") == "You have drawn your 5 cards. Try five of hearts, or pass."
    assert play(match, "pass").waiting_on == (BO,)


def test_the_discards_become_the_pack_when_it_runs_out():
    match = play(table("3s 4s 9h", "5c", "4d 6d", pack=1), "draw one")
    assert said(match, BO) == "Ada draws 1. The discards are shuffled."
    assert (match.state.public.pack, match.state.public.discards) == (2, ("9h",))


def test_whoever_goes_out_scores_the_other_hands_and_the_next_player_opens():
    match = play(table("9h", "8h", "8s Kd", "Ac 7c"), "eight")
    assert said(match, WATCHER).startswith(
        "Ada plays an eight. Ada goes out and scores 68. Ada has 68 points, Bo 0, Cy 0. Hand 2 "
    )
    assert match.waiting_on == (BO,)


def test_reaching_the_target_wins_and_the_rest_are_placed_by_score():
    match = play(table("9h", "5h", "3c", "4c", scores=(93, 10, 20)), "5")
    assert match.outcome.places == ((ADA,), (CY,), (BO,))
    assert GAME.shares(match.state.public) == {ADA: 1, BO: 0, CY: 0}


def test_when_nobody_can_play_or_draw_the_lowest_hand_scores():
    match = play(table("9h", "Kc", "3c 3d", "6s", pack=0), "pass", "pass", "pass")
    assert "Everyone has passed, so Cy has the lowest hand and scores 16." in said(match, ADA)


def test_with_an_empty_pack_a_player_who_can_play_may_not_pass():
    match = table("9h", "5h Kc", "3c", pack=0)
    assert refusal(match, "pass") == (
        "The pack is empty, so you must play if you can. Try five of hearts."
    )
    assert "Pass" not in [offer.label for offer in match.offers(ADA)]
    assert "pass" not in match.turn_line(ADA)


@pytest.mark.parametrize("plays", [False, True], ids=["drawing only", "playing what was drawn"])
def test_a_game_ends_even_if_nobody_tries_to_go_out(plays):
    random = Random(0)
    match = Match.start(GAME, names(2), {"target": 10}, random)
    for _ in range(1000):
        [seat] = match.waiting_on
        line = "draw" if match.state.public.can_draw else "pass"
        hand = match.state.private[seat]
        if (plays and len(hand) > 5) or match.state.public.must_play(hand):
            line = GAME.default_move(match.view(seat))
        match = match.play(seat, line, random)
        if match.over:
            break
    assert match.winners


def test_a_leavers_cards_go_into_the_pack_and_what_they_owed_is_forgotten():
    before = play(table("9h", *THREE), "two")
    public = before.leave(BO, Scripted()).state.public
    assert (public.turn, public.owed, public.pack) == (CY, 0, before.state.public.pack + 4)


def test_an_eight_keeps_its_own_suit_if_its_player_leaves_before_choosing():
    match = play(table("9h", *THREE), "eight").leave(ADA, Scripted())
    assert match.turn_line(BO).startswith("It's your turn. On eight for spades, you can play nine")
