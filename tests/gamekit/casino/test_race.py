"""Where a seat stands in the race for first place."""

from moo.gamekit.casino.race import Race
from moo.gamekit.casino.state import CasinoRounds


def casino(*chips):
    seats = tuple(range(len(chips)))
    return CasinoRounds(10, 10, 10, chips, seats, seats)


def test_the_later_seat_needs_one_chip_more_than_a_tie():
    assert [Race.of(casino(500, 500, 450), seat).shortfall for seat in range(3)] == [0, 1, 51]


def test_the_later_seat_can_spare_one_chip_less_of_its_lead():
    assert [Race.of(casino(540, 500), 0).lead, Race.of(casino(500, 540), 1).lead] == [40, 39]


def test_a_player_who_left_is_no_rival():
    assert Race.of(casino(500, 900, 400).after_leaving(1), 0).shortfall == 0
