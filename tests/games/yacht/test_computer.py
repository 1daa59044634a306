import subprocess
import sys
from functools import cache
from itertools import combinations, product
from random import Random
from statistics import fmean

import pytest

from benchmarks.strength.shares import forecasts, worst_error
from benchmarks.strength.yacht import average
from moo.gamekit.turns import replaced
from moo.games.yacht import GAME, strategy
from moo.games.yacht.boxes import BLANK, CHANCE, FULL_HOUSE, open_boxes, points, total
from moo.games.yacht.rolling import ROLLS
from moo.rules.choices import LEVELS
from tests.games.yacht.helpers import ADA, only, table
from tools.yacht_solver import EVERY_BOX, possible_totals, solve

ROUNDING = 0.5 / strategy.SCALE + 1e-9


def advice(match, level="expert"):
    return GAME.advise(match.view(ADA), level, Random(0))


def test_the_best_average_for_a_game_is_the_known_one():
    assert strategy.to_come(BLANK) == pytest.approx(245.8708, abs=ROUNDING)


@pytest.mark.parametrize(
    "boxes",
    [
        pytest.param(0b11110 | 1 << FULL_HOUSE | 1 << CHANCE, id="some boxes"),
        pytest.param(EVERY_BOX, id="all", marks=pytest.mark.slow),
    ],
)
def test_the_table_is_the_solvers_but_for_rounding(boxes):
    solved = solve(boxes)
    totals = [possible_totals(upper) for upper in range(strategy.UPPER_SETS)]
    for open_ in (each for each in range(EVERY_BOX + 1) if not each & ~boxes):
        for upper in totals[open_ % strategy.UPPER_SETS]:
            assert abs(strategy.stored(open_, upper) - solved[open_, upper]) <= ROUNDING


@pytest.mark.parametrize(
    "sheet", [BLANK, only("fours", "chance", "yacht", sixes=50), only("ones", "twos", sixes=70)]
)
def test_the_worth_of_the_best_move_is_that_found_by_trying_every_keep_and_roll(sheet):
    @cache
    def best(dice, rolls_left):
        sheets = (replaced(sheet, box, points(dice)[box]) for box in open_boxes(sheet))
        worths = [total(each) - total(sheet) + strategy.to_come(each) for each in sheets]
        keeps = (keep for size in range(5) for keep in combinations(dice, size) if rolls_left)
        return max(worths + [rolling(keep, rolls_left - 1) for keep in keeps])

    @cache
    def rolling(keep, rolls_left):
        rolls = product(range(1, 7), repeat=5 - len(keep))
        return fmean(best(tuple(sorted(keep + roll)), rolls_left) for roll in rolls)

    for dice, rolls_left in product(ROLLS, range(3)):
        assert strategy.best_move(sheet, dice, rolls_left)[1] == pytest.approx(
            best(dice, rolls_left)
        )


def test_the_table_is_not_read_until_it_is_needed():
    script = "from moo.games.yacht.strategy import _table; print(_table.cache_info().misses)"
    assert subprocess.check_output([sys.executable, "-c", script], text=True) == "0\n"


@pytest.mark.slow
def test_seeded_games_reach_the_best_average():
    result = average("expert", range(500))
    assert result.value == pytest.approx(245.87, abs=result.margin)


@pytest.mark.slow
def test_shares_foretell_seeded_play():
    assert worst_error(forecasts(GAME, 2, {}, games=400)) < 0.05


def test_with_only_chance_open_the_expert_keeps_fives_and_then_fours():
    first = advice(table("roll: 13456", sheet=only("chance")))
    assert first.command == "keep 5 6"
    assert first.reason == "That gives the best average final score, about 24."  # 11 + 3 * 4.25
    assert (
        advice(table("roll: 11111", "roll all: 13456", sheet=only("chance"))).command
        == "keep 4 5 6"
    )


def test_the_expert_takes_fewer_points_to_make_the_bonus():
    match = table("roll: 11166", sheet=only("ones", "full house", sixes=60))
    assert strategy.best_move(match.state.public.sheet, (1, 1, 1, 6, 6), 0)[0] == 0


@pytest.mark.parametrize("level", LEVELS)
def test_every_level_takes_a_yacht_or_a_large_straight_at_once(level):
    assert advice(table("roll: 44444"), level).command == "score yacht"
    assert advice(table("roll: 23456"), level).command == "score large straight"
