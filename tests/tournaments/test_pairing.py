from collections import Counter
from itertools import combinations
from math import ceil, log2
from random import Random

import pytest

from moo.tournaments.pairing import with_next_round
from moo.tournaments.records import COMPUTER, Entrant, Tournament
from moo.tournaments.results import is_drawn, points, with_no_shows, with_result, with_withdrawal
from moo.tournaments.standings import is_decided, leaders


def tournament_of(count, **terms):
    entrants = tuple(Entrant(player) for player in range(1, count + 1))
    return Tournament(0, 1, "pig", 0, {}, 60, 0, room=0, since=0, entrants=entrants, **terms)


def rounds(tournament, chance, fewest=2, most=None, upsets=0.0):
    """Each as it was drawn, and lastly the tournament as it ended."""
    while not (tournament.round and is_decided(tournament)):
        tournament = with_next_round(tournament, fewest, most)
        yield tournament
        while tournament.pairings:
            pairing, whim = tournament.pairings[0], chance.random()
            order = chance.sample(pairing.players, len(pairing.players))
            if whim < upsets:
                tournament = with_withdrawal(tournament, order[0])
            elif whim < 2 * upsets:
                tournament = with_no_shows(tournament, pairing, order[:2])
            else:
                tournament = with_result(tournament, pairing, tuple((id,) for id in order))
    yield tournament


@pytest.mark.parametrize("upsets", [0, 0.1])
def test_every_knockout_ends_and_a_bye_goes_to_whoever_has_had_fewest(upsets):
    for count in range(2, 65):
        *drawn, ended = rounds(tournament_of(count), Random(count), upsets=upsets)
        assert len(drawn) <= ceil(log2(count)) and leaders(ended)
        assert upsets or len(leaders(ended)) == 1
        for round in drawn:
            byes = set(round.still_in) - set(round.awaited)
            assert len(byes) == len(round.still_in) % 2
            assert {len(pairing.players) for pairing in round.pairings} == {2}
            fewest = min(round.entrant(id).byes for id in round.awaited)
            assert all(round.entrant(id).byes - 1 <= fewest for id in byes)


@pytest.mark.parametrize("size", [3, 4, 12])
@pytest.mark.parametrize("series", [0, 3])
def test_larger_tables_seat_everyone_once_and_evenly(size, series):
    for count in range(2, 65):
        *drawn, _ = rounds(tournament_of(count, table_size=size, series=series), Random(count))
        assert not series or len(drawn) == series
        for round in drawn:
            sizes = [len(pairing.players) for pairing in round.pairings]
            assert sorted(round.awaited) == round.still_in
            assert 2 <= min(sizes) >= max(sizes) - 1 and max(sizes) <= size


@pytest.mark.parametrize("count", range(2, 12))
def test_in_a_series_at_tables_of_two_all_meet_once_and_take_turns_against_the_computer(count):
    games = count - 1 + count % 2
    *drawn, _ = rounds(tournament_of(count, series=games, table_size=2), Random(0))
    met = Counter(tuple(sorted(each.players)) for round in drawn for each in round.pairings)
    players = range(1, count + 1)
    assert met == Counter([*combinations(players, 2), *combinations(players, 1)][: met.total()])
    assert met.total() == games * ceil(count / 2)


@pytest.mark.parametrize(
    ("count", "fewest", "most", "seats"),
    [(5, 2, None, 5), (7, 2, 12, 4), (5, 2, 2, 2), (2, 4, 4, 4), (3, 1, 1, 1), (9, 8, 8, 8)],
)
def test_a_series_has_as_few_tables_as_its_game_allows(count, fewest, most, seats):
    drawn = with_next_round(tournament_of(count, series=1), fewest, most)
    assert {pairing.seats for pairing in drawn.pairings} == {seats}


def test_a_table_has_the_same_points_to_share_however_it_ends():
    for placing in (((1,), (2,), (3,)), ((1, 2), (3,)), ((1,), (2, 3)), ((1, 2, 3),)):
        assert sum(points(placing, 3, player) for player in (1, 2, 3)) == 6
    assert [points(((COMPUTER,), (1,)), 3, player) for player in (1, 2)] == [2, 0]


@pytest.mark.parametrize(
    ("placing", "drawn"),
    [
        (((1, 2),), True),
        (((COMPUTER,), (1, 2)), True),
        (((1, 2), (3, 4)), False),
        (((1, COMPUTER),), False),
        ((), False),
    ],
)
def test_a_game_is_drawn_if_it_parts_none_of_the_best_people_from_the_last(placing, drawn):
    assert is_drawn(placing) == drawn
