"""The expert under a limit on hands."""

from random import Random

import pytest

from moo.games.holdem import GAME
from moo.games.holdem.computer import endgame
from moo.games.holdem.computer.race import Race
from tests.games.holdem.helpers import ADA, BO, Table


def advice(table, level="expert"):
    return GAME.advise(table.match.view(table.turn), level, Random(0))


@pytest.mark.parametrize("double", [0, 1, 3])
@pytest.mark.parametrize("hands", [1, 4, 7])
def test_the_blinds_that_are_counted_are_the_blinds_that_get_posted(hands, double):
    table = Table(10_000, 10_000, double=double, hands=hands)
    race, posted = Race(table.public, ADA), [0, 0]
    for _ in range(hands - 1):
        table.play("fold")
        posted = [before + blind for before, blind in zip(posted, table.public.bets, strict=True)]
    assert posted == [race.own_blinds, race.rival_blinds]


@pytest.mark.parametrize(("lead", "best"), [(41, "fold"), (40, "all in")])
def test_the_expert_folds_aces_only_when_the_game_is_already_won(lead, best):
    table = Table(1000 - lead, 1000 + lead, hole=("7c2d", "AsAd"), hands=3)
    assert advice(table).command == best


@pytest.mark.parametrize("level", ["easy", "normal"])
def test_the_other_levels_play_on_with_a_safe_lead(level):
    table = Table(500, 1500, hole=("7c2d", "AsAd"), hands=3)
    assert advice(table, level).command.startswith("raise")


@pytest.mark.parametrize(("behind", "best"), [(11, "call"), (0, "fold")])
def test_the_expert_calls_with_anything_when_a_fold_would_make_the_rival_safe(behind, best):
    table = Table(1000 - behind, 1000 + behind, hole=("7c2d", "AsAd"), hands=3).play("all in")
    assert advice(table).command == best


def test_a_gap_that_doubled_blinds_can_close_is_no_reason_to_call():
    table = Table(9000, 11_000, hole=("7c2d", "AsAd"), double=1, hands=10).play("all in")
    assert advice(table).command == "fold"


@pytest.mark.parametrize(("hands", "best"), [(6, "call"), (0, "fold")])
def test_deep_stacks_do_not_scare_the_expert_when_the_blinds_decide_the_game(hands, best):
    table = Table(100_000, 100_000, hole=("AhJh", "7c2d"), hands=hands).play("all in")
    assert advice(table).command == best


@pytest.mark.parametrize(("rivals", "safe"), [(700, False), (400, True)])
def test_a_lead_at_a_larger_table_is_safe_only_if_the_rivals_together_have_less(rivals, safe):
    table = Table(rivals, 1200, rivals, hands=3).play("call")
    table.play("call")
    assert table.turn == BO
    assert (advice(table).reason == endgame.SAFE) == safe
