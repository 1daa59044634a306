import pytest

from tests.tables.helpers import begin


def test_each_player_gets_their_own_view(tavern):
    begin(tavern, "Ada", "Bo")
    tavern["Ada"].type("bid 4 fives")
    state = tavern["Bo"].state
    expected = {
        **{"game": "liars-dice", "phase": "playing", "wager": 50, "pot": 100, "winner": None},
        **{"seats": ["Ada", "Bo"], "still_in": ["Ada", "Bo"], "you": "Bo", "waiting_on": ["Bo"]},
    }
    assert state.items() >= expected.items()
    assert {"liar", "bid 7 3", "bid 4 6"} <= set(state["moves"])
    assert state["view"]["dice"] == [1, 2, 3, 4, 5]
    assert state["view"]["bid"] == {"count": 4, "face": 5, "by": "Ada"}
    assert "dice" not in state["view"]["seats"][0]
    assert tavern["Ada"].state["moves"] == []


@pytest.mark.parametrize(
    ("lines", "phase", "winner", "still_in"),
    [
        (["liar"], "over", "Bo", ["Bo"]),
        (["leave", "yes"], "over", "Ada", ["Ada"]),
        (["unbolt"], "stopped", None, ["Ada", "Bo"]),
    ],
)
def test_the_final_state_is_sent_once_to_everyone(tavern, lines, phase, winner, still_in):
    begin(tavern, "Ada", "Bo")
    tavern["Cy"].type("watch")
    tavern["Ada"].type("bid 1 six", "unbolt")
    tavern["Bo"].type(*lines)
    expected = {"pot": 0, "waiting_on": [], "moves": [], "winner": winner, "still_in": still_in}
    for name in ("Ada", "Bo", "Cy"):
        (final,) = [s for s in tavern[name].messages("Table.State") if s["phase"] == phase]
        assert final.items() >= expected.items()
        assert tavern.log_in(name).messages("Table.State") == []


def test_step_never_falls_on_a_board(tavern):
    begin(tavern, "Ada", "Bo")
    tavern["Ada"].type("bid 1 six", "bid 2 sixes")
    tavern["Bo"].type("liar")
    states = tavern["Ada"].messages("Table.State")
    tavern.restart()
    tavern.log_in("Ada").type("get board", "drop board", "setup 1")
    steps = [state["step"] for state in (*states, tavern["Ada"].state)]
    assert steps == [1, 2, 3, 4, 5, 6]


def test_the_state_comes_before_the_suffix(tavern):
    ada = tavern["Ada"]
    ada.type("drop board", "PREFIX <<", "SUFFIX >>", "setup")
    before = len(ada.output.sent)
    ada.type("50")
    first, *middle, last = ada.output.sent[before:]
    assert (first, last) == ("<<", ">>")
    assert {item[0] for item in middle} >= {"Char.Vitals", "Table.State"}


def test_whoever_stops_following_a_table_is_told_to_put_it_away(tavern):
    begin(tavern, "Ada", "Bo", "Cy")
    tavern["Cy"].type("leave", "yes", "watch", "unwatch", "watch", "store")
    assert tavern["Cy"].messages("Table.Left") == [{"board": tavern["Ada"].state["board"]}] * 3
