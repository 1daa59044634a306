"""By a game's own weights, no way out of it pays a player more than playing on would."""

from contextlib import closing
from fractions import Fraction
from math import ceil
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from moo.games import discover
from moo.text.durations import DAY, HOUR
from tests.support.tables import set_up
from tests.support.tavern import Tavern

NAMES = ("Ada", "Bo", "Cy")


# Each takes the people still in, the host first, and returns those who took that way out.


def all_agree(tavern, people):
    for name in people:
        tavern[name].type("unbolt")
    return people


def time_runs_out(tavern, people):
    """The game's default moves are play like any other, so only an orderly end is asked for."""
    tavern.clock.advance(2 * HOUR)
    return []


def the_host_forces_it(tavern, people):
    tavern["Ada"].type("unbolt", "yes")
    return ["Ada"]


def one_leaves(tavern, people):
    tavern[people[-1]].type("leave", "yes")
    return people[-1:]


def a_wizard_stops_it(tavern, people):
    tavern["Wiz"].type(f"@claim {tavern.app.claim_code}", "unbolt")
    return people


def all_stay_away(tavern, people):
    for name in people:
        tavern[name].drop_off()
    tavern.clock.advance(HOUR + 31 * DAY)
    return people


def one_ignores_the_call(tavern, people):
    for name in people:
        tavern[name].type("adjourn")
    for name in people[:-1]:
        tavern[name].type("resume")
    tavern.clock.advance(40 * DAY)
    return people[-1:]


WAYS_OUT = (
    *(all_agree, the_host_forces_it, one_leaves, time_runs_out),
    *(a_wizard_stops_it, all_stay_away, one_ignores_the_call),
)


def play(tavern, moves, random):
    """Returns the table, unless the game has ended."""
    for _ in range(moves):
        if not (running := tavern.world.tables_in_phase["playing"]):
            break
        table = running[0]
        seat = table.match.waiting_on[0]
        if table.chairs[seat].is_computer:
            tavern.clock.advance(3)
        else:
            advice = table.match.game.advise(table.match.view(seat), "normal", random)
            tavern[table.names[seat]].type(advice.command)
    return next(iter(tavern.world.tables_in_phase["playing"]), None)


@pytest.mark.parametrize("way_out", WAYS_OUT)
@settings(max_examples=settings().max_examples // 3)
@given(
    key=st.sampled_from(sorted(discover())),
    people=st.integers(2, 3),
    computer=st.booleans(),
    wager=st.integers(1, 100),
    moves=st.integers(0, 25),
    seed=st.integers(0, 1000),
)
def test_no_way_out_pays_more_than_playing_on(way_out, key, people, computer, wager, moves, seed):
    with TemporaryDirectory() as folder, closing((tavern := Tavern(Path(folder), seed=seed)).disk):
        computer = computer and way_out is not all_agree  # It never agrees to stop for credits.
        set_up(tavern, key, *NAMES[:people], terms=str(wager))
        tavern["Ada"].type(*["add computer"] * computer, "play")
        table = play(tavern, moves, Random(seed))
        assume(table is not None)
        weights = table.match.game.shares(table.match.state.public)
        pot, total = wager * len(table.chairs), sum(map(Fraction, weights.values()))
        still_in = [occupant.name for occupant in table.people if occupant.still_in]

        for name in way_out(tavern, still_in):
            fair = pot * Fraction(weights.get(table.names.index(name), 0)) / total
            assert tavern.credits(name) - (1000 - wager) <= ceil(fair)
        assert not tavern.faults()
        if way_out not in (the_host_forces_it, one_leaves):
            assert not (tavern.world.tables_in_phase["playing"] or tavern.world.adjourned)
