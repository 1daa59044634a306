import pytest

from tests.support.tavern import PASSWORD

NOTHING = "There is no command to repeat. An answer to a question is never repeated."


@pytest.mark.parametrize("line", ["l", '"Hi "you"', "-bo hi", "lol bo", "where am i", "tell bo hi"])
def test_what_stakes_nothing_is_done_again_at_once(tavern, line):
    tavern["Bo"]
    assert tavern["Ada"].type("!") == [NOTHING]
    first = tavern["Ada"].type(line, "")
    assert tavern["Ada"].type("!") == tavern["Ada"].type(" !! ") == first


@pytest.mark.parametrize("line", ["club", "CLUB say leave", "club say Pig?", "mail", "table ?"])
def test_club_talk_and_what_only_reads_are_repeated_whole(tavern, line):
    tavern["Ada"].type("club create Owls")
    first = tavern["Ada"].type(line)
    assert tavern["Ada"].type("!") == first


def test_any_other_club_command_is_read_back_whole(tavern):
    tavern["Ada"].type("club create Owls", "club invite Bo")
    assert tavern["Ada"].type("!") == ["Repeat club invite Bo? Type yes or no."]


def test_an_alias_is_repeated_as_what_it_did(tavern):
    tavern["Ada"].type("alias wave smile", "alias smile wave", "wave")
    assert tavern["Ada"].type("!") == ["You smile."]


def test_a_refused_command_is_the_one_repeated(tavern):
    tavern["Ada"].type("smile", "wave bo")
    tavern["Bo"]
    assert tavern["Ada"].type("!") == ["You wave to Bo."]


def test_a_payment_is_read_back_and_waits_for_yes(tavern):
    tavern.run("""
        Bo> look
        Ada> pay Bo 50
        Ada> !
        Ada: Repeat pay Bo 50? Type yes or no.
        Ada> !
        Ada: A question is open. Answer it first, or type @abort.
        Ada> yes
        Ada: You pay Bo 50 credits.
        Ada> !
        Ada> no
        Ada: Nothing is repeated.
    """)
    assert tavern.credits("Bo") - tavern.credits("Ada") == 200


@pytest.mark.parametrize("line", ["all in", "I'm all in", "go all in"])
def test_an_all_in_is_not_repeated_unasked_or_in_a_later_turn(tavern, line):
    tavern.run(f"""
        Ada> play holdem
        Bo> join
        Ada> start
        Bo> {line}
        Ada> fold
        Ada> call
        Bo> !
        Bo: Repeat all in? Type yes or no.
        Ada: (nothing)
        (10 seconds pass)
        Ada> leave
        Ada> yes
        Bo> yes
        Bo: The game has moved on since that question, so nothing is done.
    """)


def test_words_that_have_since_become_a_bet_are_not_repeated_unasked(tavern):
    tavern.run("""
        Ada> play holdem
        Bo> join
        Bo> go all in
        Ada> start
        Bo> !
        Bo: Repeat go all in? Type yes or no.
    """)


def test_a_roll_is_repeated_at_once_however_it_was_said(tavern):
    tavern["Ada"].type("play pig vs computer", "one more")
    before = tavern["Ada"].state["step"]
    assert not any("Repeat" in line for line in tavern["Ada"].type("!"))
    assert tavern["Ada"].state["step"] > before


@pytest.mark.parametrize(
    "lines",
    [
        ["hunter22"],
        ["-hunter22"],
        ["@password hunter22 hunter23"],
        ["@password", PASSWORD, "hunter22", "hunter22"],
        ["/password hunter22"],
        ["connect Ada hunter22"],
        ["@delete me hunter22"],
        ["aliases x @password hunter22 hunter23"],
        ["drop board", "setup", "0"],
    ],
)
def test_a_password_or_an_answer_is_not_kept(tavern, lines):
    for line in ("smile", *lines):
        tavern["Ada"].type(line)
    assert tavern["Ada"].client.session.last is None
    assert tavern["Ada"].type("!") == [NOTHING]


def test_a_very_long_line_is_not_repeated(tavern):
    tavern["Ada"].type("say " + "o" * 500)
    assert tavern["Ada"].type("!") == ["Only a line of up to 500 characters can be repeated."]


def test_no_question_is_asked_about_a_query_or_a_move_that_would_be_refused(tavern):
    tavern["Ada"].type("play yacht", "play", "roll", "score chance")
    assert tavern["Ada"].type("!") == ["You have nothing to score until you roll. Try roll."]
    assert tavern["Ada"].type("score") == tavern["Ada"].type("!")
