"""A programmed board, through the life of a table."""

import pytest

from tests.commands.buttons.pages import Page, labelled, labels
from tests.programmed.boards import BALLOT, answering, begin, board
from tests.programs.workshop import make, player, program


def test_a_game_is_played_by_typing_and_by_menu_and_then_played_again(tavern):
    board(tavern)
    tavern.run("""
        Bo> setup pebbles
        Cy> join Bo
        Bo> play
        Bo: Homemade Pebbles: Five pebbles.
        Bo: It's your turn. Homemade Pebbles: 5 left. ...
        Bo> take 3
        Bo: That is not one of your moves. Try take 1 or take 2.
        Bo> play
        Bo: [2] Take 2
        Bo> 2
        Cy: Homemade Pebbles: Bo takes 2.
        Bo> take 1
        Bo: It's not your turn. ...
        Cy> Take 2.
        Bo> take 1
        Bo: You win at homemade Pebbles!
        Cy> history
        Cy: Game 1, just now: Bo beat Cy at homemade Pebbles.
        Cy> replay
        Cy: Homemade Pebbles: Cy takes 2.
        Cy> rematch
        Bo> rematch
        Cy> play
        Cy: It's your turn. Homemade Pebbles: 5 left. ...
    """)


def test_a_client_is_sent_its_own_moves_and_a_page_its_buttons(tavern):
    board(tavern)
    begin(tavern)
    state = tavern["Bo"].state
    assert (state["title"], state["waiting_on"]) == ("homemade Pebbles", ["Bo"])
    assert (state["moves"], tavern["Cy"].state["moves"]) == (["take 1", "take 2"], [])
    assert [offer["label"] for offer in state["offers"]] == ["Take 1", "Take 2"]
    assert "The last pebble wins." in Page(tavern, "Cy").at_table("Rules")[0]


def test_what_is_told_to_a_seat_reaches_nobody_else_not_even_the_author(tavern):
    id = board(tavern)
    for name in ("Ada", "Wiz"):
        tavern[name].output.sent.clear()
    tavern["Bo"].type("setup pebbles")
    tavern["Ada"].type("watch Bo")
    tavern["Cy"].type("join Bo")
    tavern["Bo"].type("play")
    make(tavern, "spyglass", peer="tell([state, args, _given])")
    assert tavern["Cy"].type("hand") == ["Homemade Pebbles: Your word is secret1."]
    for name in ("Ada", "Wiz", "Bo"):
        tavern[name].type("watch Bo", "status", "hand", "board", "last", "peer spyglass")
        tavern[name].type(f"@show #{id}", ";_given", ";state", "examine pebbles")
    tavern.run("Bo> take 2\nCy> take 2\nBo> take 1")
    for name in ("Ada", "Wiz", "Bo"):
        tavern[name].type("history Cy", "replay 1")
        assert "Bo takes 2" in str(tavern[name].output.sent)
        assert "secret1" not in str(tavern[name].output.sent)


def test_when_time_is_up_the_first_move_is_played(tavern):
    board(tavern)
    begin(tavern)
    tavern.run("""
        (121 seconds pass)
        Cy: Bo's time is up.
        Cy: Homemade Pebbles: Bo takes 1.
    """)


def test_a_computer_and_autoplay_finish_a_game(tavern):
    board(tavern)
    tavern.run("""
        Cy> play pebbles vs computer
        Cy> autoplay on
        (30 seconds pass)
        Cy: Homemade Pebbles: Cog takes ...
        Cy: ...win... at homemade Pebbles...
    """)


def test_a_seat_that_is_left_is_played_at_random_and_cannot_win(tavern):
    board(tavern)
    begin(tavern, "Bo", "Cy", "Ada")
    tavern.run("""
        Bo> take 2
        Bo> leave
        Bo> yes
        Wiz> @delete Bo
        Wiz> yes
        Cy> take 1
        Ada> take 1
        (3 seconds pass)
        Cy: Homemade Pebbles: Someone takes 1.
        Cy: You and Ada share the win at homemade Pebbles.
    """)


def test_seats_move_at_once_on_one_clock_and_a_silent_move_is_acknowledged(tavern):
    board(tavern, BALLOT)
    begin(tavern, "Bo", "Cy", "Ada")
    tavern.run("""
        (100 seconds pass)
        Cy> vote Ada
        Cy: Your move is vote Ada.
        Bo: (nothing)
        Wiz> @rename player Bo to Bob
        (21 seconds pass)
        Ada: Your time is up.
        Ada: Your move is vote Bob.
        Ada: Bob wins at homemade Pebbles.
    """)


def test_seats_that_time_out_together_are_all_played_when_the_table_has_had_its_time(tavern):
    board(tavern, BALLOT)
    begin(tavern, "Bo", "Cy", "Ada")
    tavern.clock.advance(119.5)
    tavern.sandbox.usual_seconds = 0.6  # More than a table may have at once.
    tavern["Cy"].type("vote Ada")
    tavern.sandbox.usual_seconds = 0.005
    tavern.run("(1 minute passes)\nBo: You win at homemade Pebbles!")


def test_slow_moves_for_seats_that_time_out_together_let_others_in_between(tavern):
    board(tavern, BALLOT)
    begin(tavern, "Bo", "Cy", "Ada")
    tavern.clock.advance(119)
    tavern.sandbox.usual_seconds, commits = 0.015, tavern.disk.commits
    tavern.run("(2 seconds pass)\nBo: You win at homemade Pebbles!")
    assert tavern.disk.commits == commits + 3


def test_a_table_that_has_had_its_time_is_slowed_and_its_author_pays_nothing(tavern):
    board(tavern)
    begin(tavern)
    tavern.sandbox.usual_seconds = 0.6
    tavern.run("""
        Bo> take 1
        (2 seconds pass)
        Cy> take 1
        Cy: (nothing)
        (2 seconds pass)
        Cy: Homemade Pebbles: Cy takes 1.
    """)
    assert not tavern.ctx.programs.wait_for(player(tavern, "Ada").id)


def test_a_move_may_be_spelt_like_a_fact(tavern):
    start = "{'state': 0, 'say': 'A ship', 'moves': {0: ['board']}}"
    board(tavern, answering(start, "{'state': 0, 'winners': []}"))
    begin(tavern)
    tavern.run("Bo> board\nCy: The game of homemade Pebbles is a draw.")


@pytest.mark.parametrize(
    "acts",
    [
        ["@edit pebbles:rules 10 state['left'] = 0"],
        ["@rmverb pebbles:rules"],
        ["@recycle pebbles"],
        ["@rename pebbles to Stones"],
        ["@delete Ada", "yes"],
    ],
)
@pytest.mark.parametrize("is_adjourned", [False, True])
def test_a_game_keeps_the_program_that_it_began_with(tavern, acts, is_adjourned):
    board(tavern)
    begin(tavern)
    if is_adjourned:
        tavern.run("Bo> adjourn\nCy> adjourn")
    tavern["Wiz"].type(*acts)
    tavern.run("(restart)\n(Bo returns)\n(Cy returns)")
    if is_adjourned:
        tavern.run("Bo> resume\nCy> resume")
    tavern.run("""
        Bo> take 2
        Cy: It's your turn. Homemade ...: 3 left...
        Cy> rules
        Cy: ... The last pebble wins.
        Cy> take 2
        Bo> take 1
        Bo: You win at homemade ...
    """)


def test_a_table_that_has_not_begun_hears_what_has_become_of_its_game(tavern):
    board(tavern)
    tavern.run("""
        Bo> setup pebbles
        Cy> join Bo
        Wiz> join Bo
        Ada> @edit pebbles:rules 5 SEATS = 2, 2
        Bo> play
        Bo: This game now seats only 2. Type remove and a name.
        Wiz> @delete Ada
        Wiz> yes
        Bo> play
        Bo: That game has been recycled. ...
    """)


def test_its_games_are_friendly_and_unrated_even_once_published(tavern):
    board(tavern)
    tavern.run("""
        Wiz> @publish pebbles
        Bo> setup pebbles 10
        Bo: A game that was made here is always friendly. ...
        Bo> play pebbles 10
        Bo: A game that was made here is always friendly. ...
        Bo> tournament new pebbles
        Bo: A game that was made here has no tournaments. ...
        Bo> leaders pebbles
        Bo: A game that was made here is unrated. ...
    """)
    begin(tavern)
    tavern.run("Bo> take 2\nCy> take 2\nBo> take 1")
    assert tavern["Bo"].output.heard[-1] == "You win at Pebbles!"
    assert not list(tavern.world.stats)
    assert tavern.credits("Bo") == tavern.credits("Cy")


def test_a_published_game_is_listed_and_played_anywhere_until_it_is_withdrawn(tavern):
    id = board(tavern)
    tavern.run("""
        Cy> store
        Cy> play pebbles
        Cy: No game has that name...
        Ada> @publish pebbles
        Ada: Only a wizard ...
        Wiz> @publish pebbles
        Ada: Wiz has published ...
        Cy> games
        Cy: Pebbles: 2 to 3 players.
    """)
    page = Page(tavern, "Cy")
    [item] = (each for each in page.lobby["games"].items if each.key == f"pebbles#{id}")
    assert labels(item.buttons) == ["Play", "Play a computer", "Rules"]
    page.press(labelled(item.buttons, "Play a computer"), amount=50)
    tavern.run("""
        Wiz> @unpublish pebbles
        Cy> take 2
        Cy: ...Cy takes 2.
    """)
    assert "Pebbles" not in " ".join(tavern["Cy"].type("games"))


def test_a_board_with_no_rules_or_a_taken_name_is_not_published(tavern):
    first, second = board(tavern), make(tavern, "Pebbles", "$board", by="Bo")
    tavern.run(f"""
        Wiz> @publish #{first}
        Wiz> @publish #{second}
        Wiz: That board has no rules yet. ...
        Bo> @chparent #{second} to #{first}
        Wiz> @publish #{second}
        Wiz: Another game has that name. ...
    """)


def test_the_docstring_is_its_help_page_and_starts_no_line(tavern):
    board(tavern)
    assert tavern["Cy"].type("help pebbles")[2:4] == [
        "Homemade Pebbles: Take one or two. The last pebble wins.",
        "Homemade Pebbles: It is an old game.",
    ]


def test_a_child_is_a_game_of_its_own_with_its_parents_rules(tavern):
    make(tavern, "Stones", f"#{board(tavern)}", by="Bo")
    tavern.run("Cy> play stones vs computer\nCy: Homemade Stones: Five pebbles.")
    program(tavern, "stones:rules", BALLOT, by="Bo")
    tavern.run("Wiz> play pebbles vs computer\nWiz: Homemade Pebbles: Five pebbles.")


def test_a_move_that_cannot_be_saved_is_not_made(tavern):
    board(tavern)
    begin(tavern)
    tavern.disk.full = True
    tavern.run("Bo> take 2\nBo: The server can't save just now...\nCy: (nothing)")
    tavern.disk.full = False
    tavern.run("Bo> take 1\nCy: It's your turn. Homemade Pebbles: 4 left...")
