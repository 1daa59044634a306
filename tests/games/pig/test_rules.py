from collections import Counter
from random import Random
from statistics import fmean, stdev

import pytest

from moo.games.pig import GAME
from moo.rules import Refused
from moo.testing.chance import Scripted
from tests.games.pig.helpers import ADA, BO, CY, table


def standing(match):
    """Whose turn it is, what is riding, and the scores."""
    public = match.state.public
    return public.turn, public.riding, public.scores


def test_the_target_is_100_unless_the_host_chooses():
    assert table().state.public.target == 100
    assert table(target=30).state.public.target == 30


def test_turns_go_round_from_the_first_seat():
    assert [table("1" * turns).waiting_on for turns in range(4)] == [(ADA,), (BO,), (CY,), (ADA,)]


def test_rolls_of_two_to_six_ride_for_as_long_as_the_player_likes():
    assert standing(table("23456" * 4)) == (ADA, 80, (0, 0, 0))


def test_a_hold_banks_what_is_riding_and_passes_the_die():
    assert standing(table("45h 1 1 3h")) == (BO, 0, (12, 0, 0))


def test_a_one_loses_what_is_riding_but_not_what_was_banked():
    assert standing(table("45h 1 1 661")) == (BO, 0, (9, 0, 0))


@pytest.mark.parametrize("script", ["64h", "66h", "6h 1 1 4h"])
def test_banking_the_target_or_more_wins_with_no_last_turn_for_the_others(script):
    match = table(script, target=10)
    assert (match.winner, match.waiting_on) == (ADA, ())


@pytest.mark.parametrize("script", ["63h", "66", "661"])
def test_neither_one_short_nor_points_riding_will_win(script):
    assert not table(script, target=10).over


def test_a_leaver_on_turn_passes_the_die_with_nothing_riding():
    match = table("3h 66").leave(BO, Scripted())
    assert standing(match) == (CY, 0, (3, 0, 0))
    assert not match.same_turn


def test_a_bystander_leaving_disturbs_nothing_and_is_skipped():
    match = table("66").leave(BO, Scripted())
    assert standing(match) == (ADA, 12, (0, 0, 0))
    assert match.same_turn
    assert match.play(ADA, "hold", Scripted()).waiting_on == (CY,)


def test_the_last_player_left_wins_whatever_the_scores():
    assert table("66h").leave(ADA, Scripted()).leave(BO, Scripted()).winner == CY


def test_the_default_is_to_hold_or_else_roll():
    assert [GAME.default_move(table(script).view(ADA)) for script in ("2", "")] == ["hold", "roll"]


def test_the_menu_shows_the_amount_to_hold():
    assert [offer.label for offer in table().offers(ADA)] == ["Roll"]
    assert [offer.label for offer in table("66").offers(ADA)] == ["Roll", "Hold 12"]


@pytest.mark.parametrize(
    ("move", "lines"),
    [
        ("roll", ["Roll again.", "roll the die", "roll dice!"]),
        ("hold", ["hold 12", "hold at twelve", "bank", "bank my 12 points", "hold all"]),
    ],
)
def test_moves_are_taken_as_people_type_them(move, lines):
    assert {table("66").parse(ADA, line) for line in lines} == {move}


@pytest.mark.parametrize(
    ("script", "line", "refusal"),
    [
        ("", "hold", "You have nothing riding until you roll. Try roll."),
        ("66", "hold 10", "You can only hold all 12 points riding. Try hold."),
        ("66", "roll 3", "You can only roll one die at a time. Try roll."),
        ("1", "roll", "It's Bo's turn. Wait for yours, or type status."),
    ],
)
def test_a_refusal_says_why_and_what_would_work(script, line, refusal):
    with pytest.raises(Refused) as refused:
        table(script).parse(ADA, line)
    assert str(refused.value) == refusal


def test_seeded_turns_of_holding_at_20_have_a_fair_die_and_the_exact_odds():
    reach = Counter({0: 1.0})  # The chance of ever having this many riding.
    for riding in range(20):
        for face in range(2, 7):
            reach[riding + face] += reach[riding] / 6
    ends = {riding: chance for riding, chance in reach.items() if riding >= 20}

    start, chance, faces, banked = table(), Random(1), Counter(), []
    for _ in range(3000):
        match = start
        while match.waiting_on == (ADA,) and match.state.public.riding < 20:
            match = match.play(ADA, "roll", chance)
            faces[match.state.public.die] += 1
        banked.append(match.state.public.riding)

    def agrees(sample, exact):
        return abs(fmean(sample) - exact) < 4 * stdev(sample) / len(sample) ** 0.5

    assert all(agrees([die == face for die in faces.elements()], 1 / 6) for face in range(1, 7))
    assert agrees([points == 0 for points in banked], 1 - sum(ends.values()))
    assert agrees(banked, sum(riding * chance for riding, chance in ends.items()))
