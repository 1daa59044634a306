import pytest

BOARD = "liar's dice board"


@pytest.mark.parametrize(
    "line",
    [
        *("Drop the board.", "DROP   a  BOARD", "drop dice", "drop board dice", "drop li bo"),
        *("drop liar\u2019s dice", "drop liars-dice", "drop it", "drop my board", "drop 1.board"),
        *("drop first board", "drop 1st board", "drop my first board", "drop Ada's board"),
    ],
)
def test_a_board_answers_to_many_names(tavern, line):
    assert tavern["Ada"].type(line)[0].startswith(f"You drop your {BOARD}.")


@pytest.mark.parametrize("name", ["2.board", "0.board", "my", "Bo's board", "pig", "oard", "!"])
def test_words_that_name_nothing_drop_nothing(tavern, name):
    assert tavern["Ada"].type(f"drop {name}")[0].startswith("You don't have that.")


def test_what_the_verb_can_act_on_comes_first_then_ones_own(tavern):
    tavern.run(f"""
        Bo> drop board
        Ada> look board
        Ada: Your {BOARD}. ...
        Ada> get board
        Ada: That is Bo's {BOARD}, and only its owner can take it. ...
        Ada> drop board
        Ada> get board
        Ada: You pick up your {BOARD}.
    """)


def test_a_tie_is_listed_with_names_that_work(tavern):
    tavern.run(f"""
        Bo> drop board
        Cy> drop board
        Ada> give board to Bo
        Ada> look board
        Ada: Which one?
        Ada: [1] Bo's {BOARD}
        Ada: [2] Cy's {BOARD}
        Ada> look 2.board
        Ada: Cy's {BOARD}. ...
        Ada> look Bo's board
        Ada: Bo's {BOARD}. ...
    """)


def test_it_is_the_last_thing_named_and_never_sells_or_gives_the_board_by_accident(tavern):
    tavern["Ada"].type("out", "market", "curios")
    tavern["Bo"].type("out", "market", "curios")
    tavern.run(f"""
        Ada> buy postcard
        Ada> sell it
        Ada: You sell your postcard for 2 credits.
        Ada> sell it
        Ada: You don't have the last thing that you named. ...
        Ada> give it to Bo
        Ada: You don't have the last thing that you named. ...
        Ada> drop it
        Ada: You drop your {BOARD}...
    """)


def test_a_person_matches_by_prefix_unless_that_is_someone_elses_whole_name(tavern):
    tavern.run(f"""
        Bo> store
        Bobby> look
        Bonnie> look
        Ada> give board to Bo
        Ada: Nobody else here has that name. ...
        Ada> give board to b
        Ada: More than one name starts like that: Bobby, Bonnie. Type the whole name.
        Bonnie> store
        Ada> give board to Bo
        Ada: Nobody else here has that name. ...
        Ada> give board to bob
        Ada: You give your {BOARD} to Bobby.
    """)


def test_an_unknown_command_suggests_the_nearest(tavern):
    tavern.run("""
        Ada> invntory
        Ada: I don't understand that. Did you mean inventory?
        Ada> xyzzy
        Ada: I don't understand that. Type help if you are stuck.
    """)
