"""The attacks on the casino games find planted faults, and little to farm in the experts."""

import numpy as np
from pytest import approx, mark

from benchmarks.strength.arena import Sample, computer
from benchmarks.strength.blackjack_reply import best_reply
from benchmarks.strength.blackjack_rules import MINIMUM, Rule, betting_rules
from benchmarks.strength.blackjack_showdown import GAINS, worth
from benchmarks.strength.roulette_plans import last_spin_plans
from benchmarks.strength.roulette_reply import ceiling, last_spin
from benchmarks.strength.search import attack
from moo.games import blackjack, roulette
from moo.games.blackjack.computer import best_play
from tools.blackjack_solver import exact_return


def sits_out(view, random):
    return "sit out"


def test_the_search_passes_a_roulette_player_who_sits_on_a_lead():
    found = attack(roulette.GAME, last_spin_plans(), [sits_out], Sample(), 200, {"spins": 1})
    assert found.value > 0.8


def test_the_search_passes_a_blackjack_player_who_always_bets_the_minimum():
    rules, timid = betting_rules("by the chart")[::8], Rule(1, MINIMUM)
    assert attack(blackjack.GAME, rules, [timid], Sample(), 200, {"rounds": 3}).value > 0.6


@mark.parametrize(("chips", "pockets"), [((500, 500), 37), ((250, 500), 18), ((10, 500), 0)])
def test_the_ceiling_against_sitting_out_is_the_widest_cover_that_gets_level(chips, pockets):
    assert ceiling(last_spin(chips), 0, sits_out, range(1)) == approx(pockets / 37, abs=0.025)


def test_the_ceiling_sees_that_a_leader_can_copy_a_bet_that_never_varies():
    normal = computer(roulette.GAME, "normal")
    assert ceiling(last_spin((500, 500)), 0, normal, range(1)) == approx(1)


def test_no_last_spin_wins_much_more_than_half_against_the_roulette_expert():
    expert = computer(roulette.GAME, "expert")
    assert ceiling(last_spin((500, 500)), 1, expert, range(2000)) < 0.6


def test_either_seat_of_the_blackjack_model_has_the_return_of_the_chart():
    gains = np.stack(np.meshgrid(GAINS, GAINS), axis=2)
    returns = worth(gains, (True, True), "by the chart")
    assert returns == approx([exact_return(best_play)] * 2, abs=1e-5)


@mark.slow
def test_the_best_bets_farm_a_steady_blackjack_player_but_not_the_expert():
    assert best_reply(computer(blackjack.GAME, "normal"), rounds=3) > 0.65
    assert 0.5 < best_reply(computer(blackjack.GAME, "expert"), rounds=3) < 0.53
