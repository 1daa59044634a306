import pytest

from moo.gamekit.wording import final_standings, standings
from moo.rules import Listener

NAMES = ("Ada", "Bo", "Cy")


def test_the_leader_comes_first_and_the_unit_is_said_once():
    line = standings(Listener(0, NAMES), {0: 40, 1: 52, 2: 12}, "point")
    assert line == "Bo has 52 points, you 40, Cy 12."


def test_ties_are_in_seat_order_however_they_were_given():
    line = standings(Listener(0, NAMES), {2: 1, 1: 0, 0: 1}, "life")
    assert line == "You have 1 life, Cy 1, Bo 0."


def test_a_watcher_hears_names_and_only_the_seats_given():
    line = standings(Listener(None, NAMES), {0: 1000, 2: 2500}, "chip")
    assert line == "Cy has 2,500 chips, Ada 1,000."


@pytest.mark.parametrize(
    ("verbosity", "line"),
    [
        ("brief", "Ed has 5 points, you 1."),
        ("normal", "Ed has 5 points, Di 4, Cy 3, you 1."),
        ("full", "Ed has 5 points, Di 4, Cy 3, Bo 2, you 1."),
    ],
)
def test_final_standings_keep_the_listener_however_short_they_are_cut(verbosity, line):
    listener = Listener(0, (*NAMES, "Di", "Ed"), verbosity=verbosity)
    assert final_standings(listener, {seat: seat + 1 for seat in range(5)}, "point") == line
