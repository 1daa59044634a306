from random import Random

import pytest

from benchmarks.strength.farkle import exact_average, turn_average
from benchmarks.strength.shares import forecasts, worst_error
from moo.games.farkle import GAME, odds, strategy
from moo.rules.choices import LEVELS
from tests.games.farkle.helpers import RUN, table
from tools import farkle_solver


def advice(match, level="expert"):
    return GAME.advise(match.view(match.waiting_on[0]), level, Random(0))


def test_the_chances_of_a_farkle_are_the_known_ones():
    known = [0.666667, 0.444444, 0.277778, 0.157407, 0.077160, 0.023148]
    assert [odds.farkling(dice) for dice in range(1, 7)] == pytest.approx(known, abs=1e-6)


def test_the_best_average_for_a_turn_is_the_known_one():
    assert strategy.average(0, 6) == 582.317


@pytest.mark.slow
def test_the_table_is_what_the_solver_makes():
    assert strategy.PATH.read_text() == farkle_solver.table()


@pytest.mark.slow
def test_the_experts_own_moves_make_the_best_average():
    assert exact_average() == pytest.approx(582.317, abs=5e-4)


@pytest.mark.slow
def test_seeded_turns_reach_the_best_average():
    result = turn_average(range(20_000))
    assert result.value == pytest.approx(582.317, abs=result.margin)


@pytest.mark.slow
def test_shares_foretell_seeded_play():
    assert worst_error(forecasts(GAME, 3, {"target": 2000}, games=1500)) < 0.05


def test_the_expert_gives_up_a_five_to_roll_more_dice():
    hint = advice(table("roll: 123356"))
    assert hint.command == "keep 1"
    rolling = round(strategy.average(100, 5))
    assert hint.reason == f"Rolling 5 dice makes this turn average {rolling}, against 150 now."


@pytest.mark.parametrize("level", LEVELS)
def test_on_a_last_turn_every_level_rolls_until_it_leads_and_then_banks(level):
    for roll, verb in (("roll: 111234", "keep"), ("roll: 111123", "bank")):
        match = table(*RUN, roll, scores=(0, 0), target=500)
        assert advice(match, level).command.startswith(verb)


def test_the_expert_risks_two_dice_past_the_target_only_when_a_rival_is_close():
    moves = ("roll: 222346", "keep all: 523")
    assert advice(table(*moves, scores=(4750, 0))).command == "bank"
    assert advice(table(*moves, scores=(4750, 4950))).command == "keep 5"


def test_a_last_turn_that_can_bank_the_win_has_the_whole_share():
    match = table(*RUN, "roll: 111123", scores=(0, 0), target=500)
    assert GAME.shares(match.state.public) == {0: 0, 1: 1}
