"""A seeded league of players of known strength, and the cheats who would like to lead it."""

from itertools import combinations
from math import log
from random import Random

import pytest

from moo.tables.finishing.skill import LARGEST_SECTION
from moo.text.durations import DAY, HOUR
from tests.support.ratings import GAMES, begin, play, points, rating
from tests.support.tavern import Tavern

# Strongest first. Each beats the next two times in three.
STRENGTHS = {"Ann": 16, "Ben": 8, "Cat": 4, "Dan": 2, "Eve": 1}
EVENINGS = 10
GAMES_AN_EVENING = 15


@pytest.fixture(scope="module")
def league(tmp_path_factory):
    """Shared, so each test brings characters of its own."""
    tavern, chance = Tavern(tmp_path_factory.mktemp("league"), games=GAMES), Random(0)
    for _ in range(EVENINGS):
        for _ in range(GAMES_AN_EVENING):
            table = chance.sample(list(STRENGTHS), chance.choice((2, 2, 3, 4)))
            play(tavern, *sorted(table, key=lambda name: -log(chance.random()) / STRENGTHS[name]))
        tavern.clock.advance(DAY)
    yield tavern
    faults = tavern.faults()
    tavern.disk.close()
    assert not faults


def assert_ann_still_leads(league, *cheats):
    assert league["Ann"].type("leaders highest")[1].startswith("1. Ann,")
    assert max(points(league, *cheats)) < rating(league, "Ben").points
    for name in cheats:
        league[name].drop_off()


def test_the_ratings_put_the_league_in_order_of_strength(league):
    ratings = points(league, *STRENGTHS)
    assert all(better > worse for better, worse in combinations(ratings, 2))


def test_two_who_throw_games_to_each_other_for_a_day_do_not_reach_the_top(league):
    for _ in range(24):
        play(league, "Mal", "Pal")
        league.clock.advance(HOUR)
    assert rating(league, "Mal").games == 10  # Five on each side of midnight.
    assert_ann_still_leads(league, "Mal", "Pal")


def test_beating_one_fresh_character_after_another_does_not_reach_the_top(league):
    feeders = [f"Feeder{number}" for number in range(6)]
    for feeder in feeders:
        play(league, "Rex", feeder, times=5)
    far_ahead = f"stays {rating(league, 'Rex').points}, as you are far ahead of the others."
    assert league["Rex"].output.heard[-1].endswith(far_ahead)
    assert_ann_still_leads(league, "Rex", *feeders)


def test_a_ring_that_changes_its_groups_does_not_reach_the_top(league):
    ring = ["Ring1", "Ring2", "Ring3", "Ring4"]
    for size in (1, 2, 3, 4):
        for group in combinations(ring, size):
            play(league, "Boss", *group, times=2)
    assert rating(league, "Boss").games <= 5 * len(ring)
    assert_ann_still_leads(league, "Boss", *ring)


def test_winning_at_a_huge_table_is_worth_no_more_than_at_a_small_one(league):
    crowd = [f"Extra{number}" for number in range(2 * LARGEST_SECTION)]
    play(league, "Max", *crowd)
    assert 500 < rating(league, "Max").points <= 534
    assert all(rating(league, name).games == 1 for name in crowd)
    assert_ann_still_leads(league, "Max", *crowd)


def test_leaving_costs_even_someone_who_is_far_ahead(league):
    before = rating(league, "Ann").points
    play(league, "Kid", "Ann")
    assert rating(league, "Ann").points == before
    begin(league, "Ann", "Kid", "Tot")
    league["Ann"].type("show 1", "leave", "yes")
    league["Kid"].type("show 1")
    league["Tot"].type("show 1")
    assert rating(league, "Ann").points < before
