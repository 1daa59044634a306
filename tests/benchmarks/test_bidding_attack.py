from statistics import fmean

import pytest

from benchmarks.strength.arena import Sample, computer
from benchmarks.strength.bidding_reply import games_won, observed, rival_wins, worst_rounds
from benchmarks.strength.bidding_rules import rules
from benchmarks.strength.search import attack
from moo.gamekit.bidding.strategy import Duel
from moo.games import liars_dice, tavern_dice


def test_the_search_finds_a_rule_that_farms_a_player_who_shows_its_hand():
    game = liars_dice.GAME
    found = attack(game, rules(game)[::5], [computer(game, "easy")], Sample(), games=500)
    assert found.value - found.margin > 0.7


def test_the_best_reply_farms_a_player_who_never_bluffs():
    game = tavern_dice.GAME
    normal = observed(game, Duel(game, 2, 2), computer(game, "normal"), tries=20)
    assert fmean(rival_wins(normal, 0.001)) > 0.65


def test_the_best_reply_gains_little_on_the_liars_dice_expert():
    assert 0.5 < games_won(liars_dice.GAME, 5).value < 0.56


@pytest.mark.parametrize(
    "dice", [range(1, 4), pytest.param(range(4, 6), marks=pytest.mark.slow)], ids=str
)
def test_the_best_reply_gains_little_on_the_tavern_expert_in_any_round(dice):
    assert 0.5 < worst_rounds(tavern_dice.GAME, dice).value < 0.58
