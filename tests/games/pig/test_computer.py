from random import Random

import pytest

from moo.games.pig import GAME, odds
from moo.games.pig.state import Public
from moo.rules import View
from moo.rules.choices import LEVELS
from moo.testing.random_play import names


def view(scores, riding, target=100, seat=0, gone=()):
    still_in = tuple(other for other in range(len(scores)) if other not in gone)
    return View(seat, names(len(scores)), Public(still_in, 0, target, scores, riding), None)


def advice(scores, riding, level="expert", seed=0, **more):
    return GAME.advise(view(scores, riding, **more), level, Random(seed))


def first_hold(scores, level="expert", **more):
    return next(n for n in range(1001) if advice(scores, n, level, **more).command == "hold")


@pytest.mark.parametrize("level", LEVELS)
def test_every_level_rolls_first_and_holds_a_win(level):
    for seed in range(20):
        assert advice((95, 0), 0, level, seed).command == "roll"
        assert advice((95, 0), 5, level, seed).command == "hold"


def test_easy_holds_on_a_whim_however_much_is_riding():
    for riding in (2, 60):
        moves = {advice((0, 0), riding, "easy", seed).command for seed in range(20)}
        assert moves == {"roll", "hold"}


def test_normal_holds_at_20_whatever_the_scores():
    assert first_hold((0, 99), "normal") == first_hold((70, 0), "normal") == 20


def test_the_expert_is_careful_ahead_and_bold_behind():
    assert first_hold((50, 0)) < first_hold((0, 0)) == 21 < first_hold((0, 50))
    assert first_hold((0, 99)) == 100


def test_the_expert_may_roll_on_with_more_than_it_would_hold():
    moves = [advice((41, 49), riding).command for riding in (21, 22, 27, 28, 57)]
    assert moves == ["roll", "hold", "roll", "hold", "roll"]


def test_only_the_points_still_needed_matter():
    assert first_hold((0, 10), target=60) == first_hold((40, 50))
    assert first_hold((940, 950), target=1000) == first_hold((40, 50))


def test_in_a_long_game_the_expert_still_minds_the_scores():
    ahead, level, behind = (first_hold(s, target=1000) for s in ((500, 0), (0, 0), (0, 500)))
    assert ahead < level == 20 < behind
    assert first_hold((800, 990), target=1000) == 200


def test_the_expert_is_bolder_in_a_crowd_and_ignores_those_who_left():
    assert first_hold((0,) * 12) > first_hold((0, 0))
    assert first_hold((0, 0, 99), gone=(2,)) == first_hold((0, 0))


def test_a_hint_says_what_to_aim_for():
    assert advice((0, 0), 9).reason == "At these scores, it pays to try for 21 riding."
    assert advice((0, 95), 9).reason == "At these scores, it pays to go for the win this turn."


@pytest.mark.parametrize(("points", "chance"), [(2, 5 / 6), (3, 29 / 36), (4, 28 / 36)])
def test_the_chance_of_reaching_the_target_is_exact(points, chance):
    assert odds.reaching(points) == pytest.approx(chance)


def test_odds_give_the_bust_and_the_win():
    bust = "A roll busts 17 percent of the time."
    assert GAME.odds(view((90, 0), 6)) == (
        f"{bust} Rolling on, your chance to win this turn is 78 percent."
    )
    assert GAME.odds(view((0, 0), 0, seat=None)) == (
        f"{bust} Rolling on, Ada's chance to win this turn is 1 percent."
    )
    assert GAME.odds(view((90, 0), 10)) == f"{bust} Holding wins for certain."
