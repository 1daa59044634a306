import pytest

from tests.tables.helpers import begin


@pytest.fixture(autouse=True)
def bo_has_a_menu(tavern):
    begin(tavern, "Ada", "Bo")
    tavern["Ada"].type("bid 1 six")
    assert tavern["Bo"].type("play") == [
        "[1] Call liar",
        "[2] Bid 7 ones",
        "[3] Choose another bid",
        "Enter your selection:",
    ]


@pytest.mark.parametrize("answer", ["1", "1.", "[1]", "Call liar", "cal", "liar", "Liar!"])
def test_a_choice_is_made_by_number_label_or_verb(tavern, answer):
    assert "You win 100 credits at liar's dice!" in tavern["Bo"].type(answer)


def test_a_menu_stays_open_through_mistakes_and_other_commands(tavern):
    tavern.run("""
        Bo> 4
        Bo: That is not on the menu. Choose 1 to 3, or type @abort.
        Bo> ca
        Bo: I don't understand that...
        Bo> bid
        Bo: Ada bid 1 six.
        Bo> say one moment
        Ada: Bo says...
        Bo> 2
        Ada: It's your turn. Bo bid 7 ones. ...
        Bo> 2
        Bo: No menu is open...
        Bo> play
        Bo: It's Ada's turn. You have no move just now.
    """)


def test_a_choice_asks_for_what_it_still_needs(tavern):
    tavern.run("""
        Bo> cho
        Bo: What is your bid?...
        Bo> 1 2
        Bo: 1 two is 2, and you must beat 6...
        Bo> dice
        Bo: You have 1 2 3 4 5.
        Bo> 3 5s
        Ada: It's your turn. Bo bid 3 fives. ...
    """)


def test_abort_closes_the_menu(tavern):
    tavern.run("""
        Bo> @abort
        Bo> 1
        Bo: No menu is open...
        Bo> @abort
        Bo: No menu or question is open.
    """)


def test_a_late_number_is_refused_but_a_label_still_works_as_a_command(tavern):
    tavern.run("""
        (121 seconds pass)
        Ada> bid 10 sixes
        Bo> 1
        Bo: The game has moved on since that menu. Type play for a new one.
        Ada: (nothing)
        Bo> call liar
        Bo: You win 100 credits at liar's dice!
    """)


def test_a_late_value_is_refused_once_and_then_the_question_is_gone(tavern):
    tavern.run("""
        Bo> 3
        (121 seconds pass)
        Ada> bid 3 sixes
        Bo> 4 sixes
        Bo: The game has moved on since that menu. Type play for a new one.
        Ada: (nothing)
        Bo> 4 sixes
        Ada: It's your turn. Bo bid 4 sixes. ...
    """)


def test_a_menu_does_not_outlive_its_game(tavern):
    tavern.run("""
        Ada> leave
        Ada> yes
        Bo> 1
        Bo: You are no longer in that game...
    """)


def test_an_unrelated_line_is_told_the_way_out_and_a_synonym_still_works(tavern):
    tavern.run("""
        Bo> banana
        Bo: I don't understand that. Choose from the menu, or type @abort.
        Bo> 3
        Bo> banana
        Bo: A bid is a count and then a face. ... To close the question, type @abort.
        Bo> whose turn
        Bo: It's your turn.
        Bo> cancel
        Bo: Cancelled.
    """)
