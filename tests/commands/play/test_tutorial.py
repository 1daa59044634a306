import re

import pytest

from moo.games import discover


def follow(person, reply):
    """Do as the last line says until the game begins, and return what was typed."""
    typed = []
    while not reply[-1].startswith("It's your turn."):
        assert len(re.findall(r"\bType ", " ".join(reply))) == 1, reply
        typed.append(re.search(r"Type ([^.]*?)(?: to begin)?\.$", reply[-1])[1])
        reply = [line for line in person.type(typed[-1]) if "shop" not in line]
    return typed


def test_the_tutorial_leads_from_the_first_login_through_a_game(tavern):
    ada = tavern["Ada"]
    assert "Type tutorial" in ada.output.heard[-2]
    tavern.chance.outcomes.extend([6] * 10)
    assert follow(ada, ada.type("tutorial")) == [
        "drop board",
        "setup 0",
        "add computer easy",
        "play",
    ]
    assert ada.output.heard[-1].endswith("Type play for a menu, and answer it with a number.")
    tavern.run("""
        Ada> bid 10 sixes
        (3 seconds pass)
        Ada: You win at liar's dice!
        Ada: That ends the tutorial. ...
    """)
    assert len(ada.type("get board")) == 1


def test_it_finds_a_board_for_someone_who_has_none(tavern):
    tavern["Bo"].type("snug")
    ada = tavern["Ada"]
    ada.type("snug", "give board to Bo")
    assert follow(ada, ada.type("tutorial"))[:4] == [
        "tavern",
        "store",
        "buy liars-dice",
        "drop board",
    ]


def test_it_does_not_nag_outlasts_a_login_and_can_be_left(tavern):
    ada = tavern["Ada"]
    ada.type("tutorial")
    assert ada.type("credits") == ["You have 1,000 credits."]
    tavern.run("""
        (Ada returns)
        Ada: Games are played on boards. Type drop board.
        Ada> tutorial stop
    """)
    assert tavern["Ada"].type("drop board") == [
        "You drop your liar's dice board. Type setup to open a game."
    ]


@pytest.mark.parametrize("key", discover())
def test_each_game_has_its_tutorial(tavern, key):
    ada = tavern["Ada"]
    reply = ada.type(f"tutorial {key}")
    while not (ada.messages("Table.State") and ada.state["phase"] == "playing"):
        reply = ada.type(re.search(r"Type ([^.]*?)(?: to begin)?\.$", reply[-1])[1])
    assert (ada.state["game"], ada.state["seats"][:2], ada.credits) == (key, ["Ada", "Cog"], 1000)
    assert len(ada.state["seats"]) == max(discover()[key].fewest_seats, 2)
    assert any(discover()[key].rules in line for line in ada.output.heard)


def test_it_uses_a_board_that_was_left_in_another_room(tavern):
    ada = tavern["Ada"]
    ada.type("drop board", "store")
    assert follow(ada, ada.type("tutorial")) == ["play liars-dice", "add computer easy", "play"]
    assert ada.credits == 1000


@pytest.mark.parametrize(
    "typed",
    [
        ("tutorial", "store", "buy pig", "tavern"),
        ("tutorial", "drop board", "store", "buy pig", "tavern"),
        ("tutorial", "store", "buy pig", "drop pig", "tavern"),
        ("tutorial mia", "store", "buy pig", "tavern"),
        ("store", "buy pig", "tavern"),
    ],
)
def test_it_leads_to_the_game_whose_board_was_just_bought(tavern, typed):
    ada = tavern["Ada"]
    for line in typed:
        ada.type(line)
    follow(ada, ada.type("tutorial"))
    assert ada.state["game"] == "pig"
