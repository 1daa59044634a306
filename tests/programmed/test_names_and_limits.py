"""What a homemade game may not take from the server or from other games."""

import pytest

from moo.games import discover
from moo.sandbox.source import outline
from tests.programmed.boards import answering, begin, board
from tests.support.tournaments import Snap


def test_a_game_that_would_go_on_for_ever_is_stopped(tavern):
    turn = "{'state': 0, 'moves': {1: ['go on']}, 'say': 'x' * 999}"
    board(tavern, answering(turn, turn))
    tavern["Cy"].type("play pebbles vs computer pause=0")
    tavern.clock.advance(60)
    assert tavern["Cy"].output.heard[-1].endswith("is off because its program failed.")
    assert "a game may last 2,000 moves" in tavern["Ada"].output.heard[-1]


def test_naming_and_listing_games_parses_no_program(tavern):
    board(tavern)
    tavern["Wiz"].type("@publish pebbles")
    before = outline.cache_info()
    assert "Pebbles: 2 to 3 players." in tavern["Cy"].type("games", "options pebbles")
    assert outline.cache_info() == before


def test_an_installed_game_keeps_its_name_from_a_published_one(open_tavern):
    class Nim(Snap):
        key, title = "nim", "Nim"

    tavern = open_tavern(games={**discover(), "nim": Nim()})
    tavern["Ada"].type("play nim")
    assert tavern["Ada"].state["game"] == "nim"


@pytest.mark.parametrize(("typed", "taken"), [("take two", 2), ("TAKE One.", 1)])
def test_a_move_may_have_its_number_in_words(tavern, typed, taken):
    board(tavern)
    begin(tavern)
    assert tavern["Bo"].type(typed) == [f"Homemade Pebbles: Bo takes {taken}."]


def test_the_start_of_a_move_is_enough_if_only_one_fits(tavern):
    start = "{'state': 0, 'moves': {0: ['swap low die', 'bid 1', 'bid 2']}}"
    board(tavern, answering(start, "{'state': 0, 'say': command, 'winners': [0]}"))
    begin(tavern)
    assert tavern["Bo"].type("bid")[0].startswith("That is not one of your moves.")
    assert tavern["Bo"].type("swap")[0] == "Homemade Pebbles: swap low die."


def test_a_prompt_is_marked_until_a_wizard_has_published_the_game(tavern):
    board(tavern)
    assert begin(tavern)[-1].startswith("It's your turn. Homemade Pebbles: 5 left.")
    tavern["Bo"].type("leave", "yes")
    tavern["Wiz"].type("@publish pebbles")
    assert begin(tavern)[-1].startswith("It's your turn. 5 left.")


def test_a_muted_author_cannot_speak_through_a_new_game(tavern):
    board(tavern)
    tavern["Wiz"].type("@mute Ada")
    assert tavern["Bo"].type("setup pebbles") == [
        "That game can't be played while its author is muted."
    ]


def test_a_game_is_copied_by_its_name(tavern):
    tavern.run("""
        Ada> snug
        Ada> @create nim named Heaps
        Ada: You create the thing Heaps board ...
        Ada> play heaps vs computer
        Ada: Homemade Heaps begins ...
    """)
