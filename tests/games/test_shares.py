"""The weights by which a stopped game's pot is divided."""

from random import Random

import pytest
from attrs import evolve

from benchmarks.strength.shares import forecasts, worst_error
from moo.games import discover
from moo.rules.match import Match
from moo.testing.random_play import names
from tests.games.mia import helpers as mia
from tests.games.pig import helpers as pig
from tests.games.roulette import helpers as roulette
from tests.games.ship_captain_crew import helpers as ship
from tests.games.tavern_dice import helpers as tavern_dice

GAMES = discover()


def shares(match):
    return match.game.shares(match.state.public)


def test_dice_lives_and_chips_are_their_own_weights():
    assert shares(tavern_dice.table(3, "bid 9 4", "liar")) == {0: 4, 1: 5, 2: 5}
    assert shares(mia.table("announce 66", "liar")) == {0: 2, 1: 3, 2: 3}
    spun = roulette.Table(2, 3).play("10 on red", "done", "sit out", "500 on red")
    assert shares(spun.match) == {0: 510, 1: 500}


def test_a_pig_player_whose_hold_would_win_has_it_all():
    assert shares(pig.table("6h 66", target=10)) == {0: 0, 1: 1, 2: 0}


def test_the_first_of_two_pig_players_has_about_the_known_chance():
    assert shares(pig.table(seats=2))[0] == pytest.approx(0.530593, abs=0.01)


@pytest.mark.parametrize("target", [10, 100, 1000])
def test_points_riding_or_banked_add_to_a_pig_players_chance(target):
    start = pig.table(seats=12, target=target).state.public
    riding = [evolve(start, riding=target * tenths // 10) for tenths in range(0, 10, 3)]
    banked = [evolve(start, scores=(public.riding, *[0] * 11)) for public in riding]
    for publics in (riding, banked):
        chances = [GAMES["pig"].shares(public)[0] for public in publics]
        assert chances == sorted(set(chances))


def test_a_cargo_that_would_take_the_last_round_has_it_all():
    match = ship.table(ship.FIVE, "65463", seats=2, rounds=1)
    assert shares(match) == pytest.approx({0: 0, 1: 1})


def test_a_lead_of_one_round_in_a_race_to_two_is_worth_three_to_one():
    match = ship.table(ship.NINE, ship.FIVE, seats=2, rounds=2)
    assert shares(match) == pytest.approx({0: 0.75, 1: 0.25}, abs=0.02)


@pytest.mark.parametrize(
    ("key", "options"), [("pig", {"target": 1000}), ("ship-captain-crew", {"rounds": 100})]
)
def test_the_longest_game_starts_about_even_at_a_full_table(key, options):
    match = Match.start(GAMES[key], names(12), options, Random(0))
    assert list(shares(match).values()) == pytest.approx([1 / 12] * 12, abs=0.01)


@pytest.mark.parametrize(
    ("key", "options"), [("pig", {"target": 30}), ("ship-captain-crew", {"rounds": 2})]
)
def test_an_estimate_foretells_seeded_play(key, options):
    assert worst_error(forecasts(GAMES[key], 3, options, games=500)) < 0.05
