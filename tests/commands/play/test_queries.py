import pytest

from tests.support.tables import set_up
from tests.support.tavern import PASSWORD
from tests.support.tokens import FOUR, GAMES, play_out


def play_to_the_end(tavern, game):
    tavern["Ada"].type(f"play {game} pause=0 vs easy")
    tavern["Bo"].type("watch Ada")
    tavern["Ada"].type("autoplay on")
    while tavern.world.tables_in_phase.ids("playing"):
        tavern.clock.advance(10)


@pytest.mark.parametrize(
    ("game", "query", "answer"),
    [
        ("hearts target=10", "last trick", "... took it. ..."),
        ("crazy eights target=10", "last hand", "... out and score..."),
        ("spades target=10", "tricks", "... on a bid of ..."),
        ("yacht", "sheet", "... points. Open: none. ..."),
    ],
)
def test_players_and_watchers_can_go_over_a_game_that_has_ended(tavern, game, query, answer):
    play_to_the_end(tavern, game)
    tavern.run(f"""
        Ada> {query}
        Ada: {answer}
        Ada> !
        Ada: {answer}
        Bo> {query}
        Bo: {answer}
    """)


def test_a_game_that_has_ended_hides_no_command(tavern):
    play_to_the_end(tavern, "crazy eights target=10")
    assert tavern["Ada"].type("top") == tavern["Ada"].type("leaders")
    assert len(tavern["Ada"].type("last 2")) == 2


def test_each_is_answered_from_their_own_seat_until_their_next_game_begins(open_tavern):
    tavern = open_tavern(games=GAMES)
    set_up(tavern, "tokens", *FOUR)
    tavern["Ada"].type("play")
    tavern["Ed"].type("watch Ada")
    play_out(tavern)
    tavern.run("""
        Bo> word
        Bo: secret1
        Ed> word
        Ed: You have no word.
        Flo> word
        Flo: I don't understand that...
        Bo> play pig
        Bo> word
        Bo: secret1
        Bo> add computer
        Bo> play
        Bo> leave
        Bo> yes
        Bo> word
        Bo: I don't understand that...
    """)


def test_commands_lists_the_questions_for_players_and_watchers(tavern):
    tavern.run("""
        Ada> play hearts vs computer
        Ada> commands
        Ada: Moves: play, pass, choose and undo.
        Ada: Questions: hand, trick, tricks, last, played and passed.
        Bo> watch Ada
        Bo> commands questions
        Bo: Questions: hand, trick, ...
    """)


def test_the_scores_of_a_game_that_has_ended_are_told_as_such(tavern):
    play_to_the_end(tavern, "hearts target=10")
    tavern.run("""
        Ada> scores
        Ada: At the end of Hearts: ...
        Ada> bid
        Ada: You are not in a game...
    """)


@pytest.mark.parametrize(
    ("who", "lines"),
    [("Ada", ("@delete me", "yes", PASSWORD)), ("Wiz", ("@rename Ada to Zed",))],
)
def test_a_name_that_has_gone_is_not_told_from_a_game_that_has_ended(tavern, who, lines):
    tavern["Wiz"].type(f"@claim {tavern.app.claim_code}")
    play_to_the_end(tavern, "hearts target=10")
    assert "Ada" in tavern["Bo"].type("tricks")[0]
    tavern[who].type(*lines)
    assert "Ada" not in tavern["Bo"].type("tricks")[0]


def test_nothing_of_it_is_kept_for_someone_who_has_gone(tavern):
    play_to_the_end(tavern, "yacht")
    tavern["Ada"].type("quit")
    assert [tavern.world.players[each.id].name for each in tavern.world.final_states] == ["Bo"]
