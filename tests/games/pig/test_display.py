import pytest

from moo.games.pig import GAME
from moo.testing.chance import Scripted
from moo.testing.random_play import heard
from tests.games.pig.helpers import ADA, BO, table
from tests.support.tables import set_up


def test_a_game_to_a_payout(tavern):
    set_up(tavern, "pig", "Ada", "Bo", terms="50 target=10")
    before = tavern.credits("Bo")
    tavern.chance.outcomes.extend([4, 3, 5, 1, 6, 6])
    tavern.run("""
        Ada> play
        Ada: It's your turn. You have 0 of 10 points. Type roll, or play for a menu.
        Ada> roll
        Ada: You roll 4.
        Ada: It's your turn. 4 riding. Type roll, hold 4, or play for a menu.
        Bo: Ada rolls 4.
        Ada> hold
        Bo: Ada banks 4.
        Bo: It's your turn. You have 0 of 10 points. Ada has 4. ...
        Bo> roll
        Bo: It's your turn. 3 riding. ...
        Bo> bank
        Ada> roll
        Ada> roll again
        Ada: You roll 1 and bust, losing 5.
        Bo> scores
        Bo: Ada has 4 points, you 3. The target is 10.
        Bo> roll
        Bo> roll
        Bo: It's your turn. Hold 12 to win.
        Bo> play
        Bo: [2] Hold 12...
        Bo> 2
        Ada: Bo banks 12, reaching the target. Bo has 15 points, you 4.
        Ada: Bo wins 100 credits at Pig...
    """)
    assert tavern.credits("Bo") == before + 100


@pytest.mark.parametrize(
    ("verbosity", "roll", "bust", "turn"),
    [
        ("brief", [], "Bo busts.", ""),
        ("normal", ["Bo has 9 riding."], "Bo rolls 1 and busts, losing 9.", ""),
        (
            "full",
            ["Bo rolls 5, for 9 riding."],
            "Bo rolls 1 and busts, losing 9.",
            " You have 0 of 100 points. Ada has 6.",
        ),
    ],
)
def test_verbosity_sets_how_much_is_heard(verbosity, roll, bust, turn):
    assert heard(table("6h 45"), ADA, verbosity) == roll
    assert heard(table("6h 451"), ADA, verbosity) == [bust]
    own = ["You roll 5.", f"It's your turn. 9 riding.{turn}"]
    assert heard(table("6h 45"), BO, verbosity) == own


def test_a_leaver_drops_out_of_the_facts_and_the_picture():
    view = table("6h 3h 45").leave(ADA, Scripted()).view(BO)
    assert GAME.facts(view) == {
        "dice": "Cy has 9 riding, after a 5.",
        "scores": "You have 3 points, Cy 0. The target is 100.",
    }
    picture = GAME.picture(view)
    assert [seat.note for seat in picture.seats] == ["Left", "3 points", "0 points"]
    assert picture.table_dice == (5,)
    assert picture.extra == {"riding": 9, "scores": {"Bo": 3, "Cy": 0}}
