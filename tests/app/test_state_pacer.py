"""`Table.State` at a table of more than 12 seats."""

import pytest

from tests.support.tables import set_up

NAMES = [f"Pilot{seat}" for seat in range(13)]


def begin(tavern, names=NAMES):
    set_up(tavern, "liars-dice", *names)
    tavern["Wes"].type(f"watch {names[0]}")
    tavern[names[0]].type("start")


def bid(tavern, *counts):
    """Each seat in turn, from the first, bids one more six."""
    for count in counts:
        tavern[NAMES[count - 1]].type(f"bid {count} sixes")


def bids_sent(visitor):
    views = (state["view"] for state in visitor.messages("Table.State"))
    return [view["bid"]["count"] for view in views if view.get("bid")]


@pytest.fixture
def table(tavern):
    begin(tavern)
    return tavern


@pytest.mark.parametrize("name", ["Pilot9", "Wes"])
def test_those_not_waited_on_hear_every_bid_and_get_the_latest_state_in_a_second(table, name):
    bid(table, 1, 2, 3)
    assert table[name].output.heard[-1] == "Pilot2 bids 3 sixes."
    assert bids_sent(table[name]) == []
    table.clock.advance(1)
    assert bids_sent(table[name]) == [3]
    bid(table, 4, 5)
    table.clock.advance(5)
    assert bids_sent(table[name]) == [3, 5]


def test_a_bid_at_a_quiet_table_is_sent_at_once(table):
    table.clock.advance(2)
    bid(table, 1, 2)
    assert bids_sent(table["Pilot9"]) == [1]


def test_twelve_seats_are_sent_every_state(tavern):
    begin(tavern, NAMES[:12])
    bid(tavern, 1, 2, 3)
    assert bids_sent(tavern["Pilot9"]) == [1, 2, 3]


def test_a_player_is_sent_the_state_that_waits_on_them_and_that_of_their_move(table):
    bid(table, 1, 2, 3, 4, 5)
    assert bids_sent(table["Pilot3"]) == [3, 4]


def test_a_player_whose_move_is_made_for_them_is_told_at_once_that_the_wait_is_over(tavern):
    set_up(tavern, "liars-dice", *NAMES, terms="50 pause=0")
    tavern["Pilot0"].type("start", "autoplay on")
    tavern.clock.advance(0.2)
    assert tavern["Pilot0"].state["waiting_on"] == ["Pilot1"]
    assert tavern["Pilot9"].state["waiting_on"] == ["Pilot0"]


def test_a_reply_brings_the_held_state_and_it_is_not_sent_again(table):
    bid(table, 1, 2)
    table["Pilot9"].type("look")
    assert bids_sent(table["Pilot9"]) == [2]
    table.clock.advance(2)
    assert bids_sent(table["Pilot9"]) == [2]


def test_the_end_of_every_round_is_sent_at_once(table):
    for loser, caller in (NAMES[0:2], NAMES[1:3]):
        table[loser].type("bid 55 sixes")
        table[caller].type("liar")
        assert table["Pilot9"].state["view"]["reveal"]["loser"] == loser
    sent = table["Pilot9"].messages("Table.State")
    table.clock.advance(2)
    assert table["Pilot9"].messages("Table.State") == sent


def test_the_end_of_the_game_is_sent_at_once_and_nothing_follows_it(table):
    bid(table, 1)
    for name in NAMES[1:]:
        table[name].type("leave", "yes")
    assert table["Wes"].state["phase"] == "over"
    table.clock.advance(2)
    assert table["Wes"].state["phase"] == "over"


def test_no_state_follows_table_left(tavern):
    set_up(tavern, "liars-dice", *NAMES, "Bo", "Cy")
    tavern["Pilot0"].type("remove Pilot9")
    tavern.clock.advance(2)
    packages = [item[0] for item in tavern["Pilot9"].output.sent if isinstance(item, tuple)]
    assert [each for each in packages if each.startswith("Table.")][-1] == "Table.Left"
    assert "Pilot9" not in tavern["Pilot9"].state["seats"]


def test_nothing_is_kept_for_a_player_who_has_gone(table):
    bid(table, 1)
    table["Pilot9"].drop_off()
    table.clock.advance(2)
    assert bids_sent(table["Pilot9"]) == []
    assert bids_sent(table.log_in("Pilot9")) == [1]


def test_all_that_is_held_is_sent_before_a_restart(table):
    bid(table, 1, 2)
    table.app.stop_for_restart()
    assert all(bids_sent(table[name])[-1] == 2 for name in (*NAMES, "Wes"))
