"""That the benchmarks run and judge rightly. What they measure is no business of a test."""

import sys
from contextlib import closing
from itertools import count

import pytest

from benchmarks import big_table, commands, footprint, goals, moves
from benchmarks.driver import Command, Crowd
from benchmarks.servers import bare_server, tavern_server
from moo.games import discover
from moo.store.database import Store

pytestmark = [
    pytest.mark.slow,
    pytest.mark.skipif(sys.platform != "linux", reason="the benchmarks read /proc"),
]


def test_both_servers_answer_every_measured_command(tmp_path):
    seconds = 0.05  # A running process's CPU time is only brought up to date at each kernel tick.
    with commands.on_tavern(tmp_path, seconds) as on_tavern, commands.on_bare(seconds) as on_bare:
        ours, bare = commands.in_rounds(1, on_tavern, on_bare)
    assert all(sample > 0 for each in (ours, bare) for [sample] in each.values())
    assert len(goals.beside_bare(ours, bare).rows) == 3


def test_a_refused_command_is_not_counted_as_work(tmp_path):
    with tavern_server(tmp_path, rooms=1) as server, Crowd(server.port, 1, 2) as crowd:
        assert crowd.repeat(commands.DROP_AND_GET, seconds=0) == 4
        with pytest.raises(RuntimeError, match="drop piano"):
            crowd.repeat([Command("drop piano", proof="You drop")], seconds=0)


def test_every_game_is_played_and_a_refused_move_is_an_error(tmp_path, monkeypatch):
    with moves.on_tavern(tmp_path, seconds=0, gmcp=False, tables=1) as samplers:
        assert sum(sample() > 0 for sample in samplers.values()) == len(discover())
        monkeypatch.setattr(moves.Tables, "_choose", lambda *_: (0, "bid a piano"))
        with pytest.raises(RuntimeError, match="did not save 'bid a piano'"):
            samplers["Liar's dice, 8 seats"]()


@pytest.mark.parametrize("recorded", [True, False])
def test_the_baseline_for_recording_stores_no_line(tmp_path, recorded):
    with moves.on_tavern(tmp_path, seconds=0, gmcp=False, tables=1, recorded=recorded):
        pass
    with closing(Store.open(tmp_path / "moo-data")) as store:
        counts = [store.history.line_count(table.identity) for table in store.load().tables]
    assert any(counts) == recorded


def test_memory_and_start_up_are_read_from_a_real_process():
    assert footprint.kib_for_each_player(bare_server(), crowds=8) > 0
    assert footprint.milliseconds_to_banner(bare_server()) > 0


def test_servers_take_turns_and_the_first_round_is_thrown_away():
    clock = count().__next__
    samples = commands.in_rounds(2, {"a": clock, "b": clock}, {"a": clock})
    assert samples == [{"a": [3, 6], "b": [5, 8]}, {"a": [4, 7]}]


@pytest.mark.parametrize(("middle", "verdict"), [(21, "met"), (22, "MISSED")])
def test_a_goal_is_judged_by_the_median_round(middle, verdict):
    table = goals.beside_bare({goals.LOOK: [10, middle, 900]}, {goals.LOOK: [10, 10, 10]})
    assert str(table).splitlines()[-1] == (
        f"| `look` | {middle}.0 us | 10.0 us | {middle / 10} (1.0 to 90.0) |"
        f" at most 2.16, {verdict} |"
    )
    assert table.missed == (verdict == "MISSED")


@pytest.mark.parametrize(("kib", "missed"), [(6.4, False), (6.5, True)])
def test_memory_is_judged_against_the_bare_servers(kib, missed):
    assert goals.beside_bare({goals.MEMORY: [kib]}, {goals.MEMORY: [2]}).missed == missed


@pytest.mark.parametrize(("gmcp", "missed"), [(150, False), (151, True)])
def test_a_move_is_judged_with_gmcp(gmcp, missed):
    assert goals.of_moves({"Pig": [90]}, {"Pig": [gmcp]}, {"Pig": [10]}).missed == missed


@pytest.mark.parametrize(("plain", "gmcp", "missed"), [(9, 9, False), (10, 9, True), (9, 10, True)])
def test_a_move_is_judged_against_one_in_holdem_with_and_without_gmcp(plain, gmcp, missed):
    samples = ({goals.HOLDEM: [9], "Hearts, 4 seats": [cost]} for cost in (plain, gmcp))
    assert goals.beside_holdem(*samples).missed == missed


@pytest.mark.parametrize(("many", "missed"), [(120, False), (121, True)])
def test_a_bid_at_a_huge_table_is_judged_against_one_at_a_big_table(many, missed):
    assert goals.of_big_table({"Fast": [10]}, {"Fast": [many]}).missed == missed


def test_a_big_table_plays_on_when_its_bids_run_out(tmp_path, monkeypatch):
    monkeypatch.setattr(big_table, "PACES", {"Fast": 40})
    with big_table.on_tavern(tmp_path, seats=14) as samplers:
        assert samplers["Fast"]() > 0 and samplers["Fast"]() > 0


def test_the_lead_on_evennia_must_be_at_least_the_goal():
    ours = {measure: [1, 2, 3] for measure in goals.LEAST_LEAD_ON_EVENNIA}
    table = goals.beside_evennia(ours, {measure: [20] for measure in ours})
    assert [row.met for row in table.rows] == [False, False, False, False, True]
