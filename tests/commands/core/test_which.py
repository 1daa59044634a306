import pytest

from tests.tables.helpers import begin, gather


@pytest.fixture
def ada(tavern):
    """She carries a liar's dice board and a Pig board, and has named neither lately."""
    tavern["Ada"].type("store", "buy pig")
    return tavern.log_in("Ada")


@pytest.mark.parametrize(
    "answer", ["2", "[2]", "2.", "2.board", "two", "2nd", "the second one", "pig", "My Pig board"]
)
def test_the_answer_carries_out_the_command(ada, answer):
    assert ada.type("sell board") == [
        "Which one?",
        "[1] Your liar's dice board",
        "[2] Your Pig board",
        "Enter your selection:",
    ]
    assert ada.type(answer) == ["You sell your Pig board for 15 credits."]
    assert ada.type("1")[0].startswith("No menu is open.")


@pytest.mark.parametrize("line", ["3", "0", "3.board", "1.pig", "your", "!", "look", "9" * 4000])
def test_any_other_line_leaves_the_question_open(ada, line):
    ada.type("sell board", line)
    assert ada.credits == 970
    assert ada.type("2") == ["You sell your Pig board for 15 credits."]


def test_the_rest_of_the_command_is_kept(tavern, ada):
    tavern["Bo"].type("store")
    assert ada.type("give board to Bo", "2")[-1] == "You give your Pig board to Bo."


def test_typing_the_command_again_closes_the_menu(ada):
    assert ada.type("sell board", "sell 2.board", "1")[-1].startswith("No menu is open.")


@pytest.mark.parametrize(
    "lines", [("sell board", "drop pig"), ("sell it", "look liar", "drop pig", "look liar")]
)
def test_a_choice_that_has_gone_is_not_replaced_by_another(ada, lines):
    ada.type(*lines, "2")
    assert ada.type("inventory")[0] == "You have a liar's dice board and 970 credits."


def test_the_menu_counts_from_one_but_a_numbered_name_counts_every_board(tavern):
    tavern["Ada"].type("drop board")
    gather(tavern, "Bo")
    gather(tavern, "Cy")
    tavern.run("""
        Di> watch
        Di: [1] Bo's liar's dice board
        Di: [2] Cy's liar's dice board
        Di> 2
        Di: You watch Cy's table.
        Di> watch 2.board
        Di: You watch Bo's table.
    """)


def test_a_long_menu_says_how_to_name_the_rest(ada):
    ada.type(*["buy mia"] * 8)
    first, *choices, _ = ada.type("sell board")
    assert (first, len(choices)) == ("Which one? Or name another, as in sell 9.board.", 8)


def test_a_late_answer_does_not_join_another_game_on_that_board(tavern):
    gather(tavern, "Ada", terms="5")
    gather(tavern, "Bo", terms="5")
    tavern.run("""
        Cy> join
        Ada> leave
        Ada> setup my board 1000
        Cy> 1
        Cy: The game on that board has changed since. Type join again.
    """)
    assert tavern.credits("Cy") == 1000


def test_the_menu_takes_no_move(tavern):
    tavern["Bo"].type("store", "buy pig", "buy mia", "tavern", "drop liar")
    begin(tavern, "Ada", "Bo")
    tavern.run("""
        Ada> bid 1 six
        Bo> sell board
        Bo: Which one?
        Bo> 2 6
        Ada: It's your turn. Bo bid 2 sixes. ...
    """)


def test_a_bare_board_is_the_latest_where_a_wrong_guess_is_harmless(tavern):
    tavern.run("""
        Ada> store
        Ada> buy poker
        Ada: You buy a no-limit hold'em board for 100 credits.
        Ada> look board
        Ada: Your no-limit hold'em board. ...
        Ada> sell board
        Ada: Which one?
        Ada> drop board
        Ada: You drop your no-limit hold'em board...
        Ada> drop board
        Ada> get board
        Ada: You pick up your liar's dice board.
        Ada> get poker board
        Ada: You pick up your no-limit hold'em board.
    """)
