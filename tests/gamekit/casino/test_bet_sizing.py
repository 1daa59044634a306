"""Sizing a bet to finish first."""

from pytest import approx, mark

from moo.gamekit.casino.bet_sizing import Wager, plan, shortfall
from moo.gamekit.casino.state import CasinoRounds

EVENS = Wager(chance=0.5, pays=1)


def casino(*chips, round=10):
    seats = tuple(range(len(chips)))
    return CasinoRounds(10, 10, round, chips, seats, seats)


def test_the_later_seat_needs_one_chip_more_than_a_tie():
    assert [shortfall(casino(500, 500, 450), seat) for seat in range(3)] == [0, 1, 51]


def test_a_player_who_left_is_no_rival():
    assert shortfall(casino(500, 900, 400).after_leaving(1), 0) == 0


@mark.parametrize(
    ("needed", "chips", "rounds", "chance"),
    [
        (10, 70, 1, 1 / 2),
        (10, 70, 3, 7 / 8),
        (10, 70, 9, 7 / 8),
        (30, 10, 1, 0),
        (30, 10, 2, 1 / 4),
    ],
)
def test_the_chance_of_a_chase_is_exact(needed, chips, rounds, chance):
    assert EVENS.chance_to_gain(needed, chips, 10, rounds) == approx(chance)


def test_a_stake_is_rounded_up_to_a_step_but_never_past_the_chips():
    two_dozens = Wager(24 / 37, pays=1, spots=2, step=5)
    assert [two_dozens.stake(21, chips, 5) for chips in (500, 49, 9)] == [25, 20, 0]


def test_a_chaser_allows_for_the_leader_winning_the_same_bet_again():
    assert plan(casino(400, 500), 0, (10, 30), [EVENS]).stake == 130


def test_a_chaser_waits_while_there_are_rounds_to_spare():
    assert plan(casino(400, 500, round=2), 0, (10, 30), [EVENS]).wager is None


def test_a_leader_bets_only_if_a_rival_could_pass():
    assert plan(casino(540, 500), 0, (10, 40), [EVENS]).wager is None
    assert plan(casino(540, 500), 0, (10, 70), [EVENS]).stake == 30
