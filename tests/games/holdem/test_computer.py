from itertools import combinations
from random import Random

import pytest

from moo.gamekit.cards import DECK
from moo.games.holdem import GAME
from moo.games.holdem.computer.strength import Strength
from moo.games.holdem.evaluator import value
from moo.games.holdem.habits import MEMORY, Spot
from moo.games.holdem.state import Tally
from moo.rules.choices import LEVELS
from tests.games.holdem.helpers import ADA, BO, PAIRS, Table, cards


def move(table, level="expert", seed=0):
    return GAME.advise(table.match.view(table.turn), level, Random(seed)).command


def dealt_next(table, hole):
    """The player on turn folds, and these cards are dealt."""
    table.chance.outcomes.clear()
    table.chance.outcomes.extend(cards(hole))
    return table.play("fold")


@pytest.mark.parametrize("level", LEVELS)
def test_every_level_raises_with_aces(level):
    assert move(Table(1000, 1000, hole=("7c2d", "AsAd")), level).startswith("raise to")


def test_the_expert_plays_a_hand_from_the_button_that_it_folds_when_first_of_six():
    first = Table(*[1000] * 6, hole=(*PAIRS[:2], "Ah5c", *PAIRS[2:5]))
    button = Table(*[1000] * 6, hole=(*PAIRS[:5], "Ah5c")).play("fold", "fold", "fold")
    assert move(first) == "fold"
    assert move(button).startswith("raise to")


def test_a_short_expert_pushes_or_folds():
    assert move(Table(1000, 160, hole=("QsQd", "Kh8c"))) == "all in"
    assert move(Table(1000, 160, hole=("QsQd", "7h2c"))) == "fold"


def test_only_the_beginner_chases_a_draw_at_any_price():
    table = Table(1000, 1000, hole=("8h6c", "AsAd"), community="Ks9d5c2h2d")
    table.play("call", "check", "check", "bet 400")
    assert [move(table, level) for level in LEVELS] == ["call", "fold", "fold"]


def test_the_expert_calls_with_a_draw_at_a_fair_price():
    table = Table(1000, 1000, hole=("8h6h", "AsAd"), community="Kh9h2c2s2d")
    assert move(table.play("call", "check", "check", "bet 20")) == "call"


def test_the_expert_sometimes_bluffs_and_normal_never_does():
    table = Table(1000, 1000, hole=("AsAd", "7h2c"), community="KsJd4c9h9d")
    table.play("call", "check", "check")
    assert {move(table, seed=seed) for seed in range(20)} == {"check", "bet 20"}
    assert {move(table, "normal", seed) for seed in range(20)} == {"check"}


def test_the_expert_respects_one_shove_but_not_a_habit_of_them():
    table = Table(1000, 1000, hole=("AhTc", "7s2d")).play("all in")
    assert move(table) == "fold"
    for _ in range(5):
        dealt_next(table, "AhTc7s2d")
        dealt_next(table, "AhTc7s2d").play("all in")
    assert table.turn == ADA
    assert move(table) == "call"


def test_habits_count_public_moves_and_stay_small():
    table = Table(1000, 1000).play("all in", "fold")
    assert table.public.habits[BO][Spot.UNRAISED] == Tally(turns=1, raises=1, shoves=1)
    assert table.public.habits[ADA][Spot.RAISED] == Tally(turns=1, folds=1)
    table.play(*["fold"] * 4 * MEMORY)
    assert MEMORY / 2 < table.public.habits[ADA][Spot.UNRAISED].turns <= MEMORY


def test_hand_classes_come_close_to_counting_every_rival_hand():
    random, errors = Random(0), []
    for size in (5, 6, 7) * 8:
        first, second, *community = dealt = random.sample(DECK, size)
        own, unseen = value(dealt), [card for card in DECK if card not in dealt]
        ahead = [value((*rival, *community)) > own for rival in combinations(unseen, 2)]
        errors.append(
            abs(Strength((first, second), tuple(community)).beaten - sum(ahead) / len(ahead))
        )
    assert sum(errors) / len(errors) < 0.04


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize(("hands", "best"), [(1, "call"), (50, "fold"), (0, "fold")])
def test_nobody_folds_the_game_away_to_a_shove_in_the_last_hand(level, hands, best):
    table = Table(1000, 1000, hole=("7c2d", "AsAd"), hands=hands).play("all in")
    assert move(table, level) == best
