import pytest

from moo.games.ship_captain_crew import GAME
from moo.testing.chance import Scripted
from moo.testing.random_play import heard
from tests.games.ship_captain_crew.helpers import ADA, BO, CY, FIVE, NINE, NOTHING, table
from tests.support.tables import set_up


def test_a_game_to_a_payout(tavern):
    set_up(tavern, "ship-captain-crew", "Ada", "Bo", terms="50 rounds=1")
    before = tavern.credits("Bo")
    tavern.chance.outcomes.extend(map(int, "12346" + "1245" + "35" + "44566"))
    tavern.run("""
        Ada> play
        Ada: It's your turn. You have 3 rolls. Type roll, or play for a menu.
        Ada> roll
        Ada: You roll 1 2 3 4 6.
        Ada: It's your turn. A ship, with 2 rolls left. ...
        Bo: Ada has a ship.
        Ada> roll
        Ada: It's your turn. Cargo 3, with 1 roll left. No cargo to beat, with 1 player after...
        Ada> play
        Ada: [2] Throw the cargo...
        Ada> 2
        Ada: You roll 3 5, ending with cargo 8.
        Bo: Ada ends with cargo 8.
        Bo> roll
        Bo: It's your turn. Cargo 10, with 2 rolls left. The cargo to beat is 8, and you are last...
        Bo> hold
        Ada: Bo holds 10.
        Ada: Bo takes the last round with 10. Bo has 1 round, you 0.
        Ada: Bo wins 100 credits at Ship, Captain, Crew...
    """)
    assert tavern.credits("Bo") == before + 100


@pytest.mark.parametrize(
    ("rolls", "brief", "normal", "full"),
    [
        ("11245", "", "Ada rolls no ship.", "Ada rolls 1 1 2 4 5. No ship."),
        ("61111 1234", "", "Ada rolls no captain.", "Ada rolls 1 2 3 4. A ship."),
        ("61111 1235", "", "Ada has a ship and captain.", "Ada rolls 1 2 3 5. A ship and captain."),
        ("65411 36", "", "Ada has cargo 9.", "Ada rolls 3 6. Cargo 9."),
        (NOTHING, *["Ada ends with no crew."] * 2, "Ada rolls 1 1 1 1 1, ending with no crew."),
    ],
)
def test_verbosity_sets_how_much_a_bystander_hears(rolls, brief, normal, full):
    lines = [" ".join(heard(table(rolls), CY, level)) for level in ("brief", "normal", "full")]
    assert lines == [brief, normal, full]


@pytest.mark.parametrize(
    ("script", "line"),
    [
        ([NINE, FIVE, FIVE], "Ada takes the round with 9, and needs 2 more to win."),
        ([FIVE, FIVE, NINE], "You take the round with 9, and need 2 more to win."),
        ([NINE, FIVE, NINE], "You and Ada tie on 9, and go to a roll-off."),
    ],
)
def test_the_end_of_a_round_is_told_with_its_reason(script, line):
    assert heard(table(*script), CY)[-1] == line


def test_a_round_with_no_crew_is_told_before_its_replay():
    lines = heard(table(*[NOTHING] * 3), CY)
    assert lines[-2:] == ["Nobody has a crew.", "Everyone plays the round again."]


@pytest.mark.parametrize(
    ("second", "lines"),
    [
        (FIVE, ["The cargo to beat is now 5."]),
        (NOTHING, ["Now there is no cargo to beat."]),
        (NINE, []),
    ],
)
def test_the_table_is_told_when_a_leaver_changes_the_cargo_to_beat(second, lines):
    assert heard(table(NINE, second).leave(ADA, Scripted()), BO) == lines


def test_the_facts_and_the_picture_hold_the_whole_round():
    view = table(NINE, NINE, NINE, FIVE, NOTHING, "65112").view(BO)
    assert GAME.facts(view) == {
        "dice": "Cy has 1 1 2 5 6: a ship and captain, with 2 rolls left.",
        "board": "This is a roll-off. Cargo: Ada 5. No crew: you. Still to throw: Cy.",
        "scores": "Ada has 0 rounds, you 0, Cy 0. It takes 3 to win.",
    }
    picture = GAME.picture(view)
    assert picture.table_dice == (1, 1, 2, 5, 6)
    assert picture.seats[ADA].note == "0 rounds won, cargo 5"
    assert picture.extra == {
        "cargo": 0,
        "rolls_left": 2,
        "cargoes": {"Ada": 5, "Bo": 0},
        "to_throw": ["Cy"],
        "scores": {"Ada": 0, "Bo": 0, "Cy": 0},
    }
