import pytest

from tests.tables.helpers import begin


@pytest.mark.parametrize(
    "line",
    ["to bob Well played.", "-Bob Well played.", '- bo: "Well played."', "TO Bob, Well played."],
)
def test_the_whole_room_hears_whom_words_are_for(tavern, line):
    tavern.run(f"""
        Ada> {line}
        Ada: You say to Bob, "Well played."
        Bob: Ada says to you, "Well played."
        Cy: Ada says to Bob, "Well played."
    """)


def test_words_for_someone_who_cannot_hear_them_go_nowhere(tavern):
    tavern.run("""
        Bo> snug
        Vic> @gag Ada
        Ada> to bo hi
        Ada: Bo is not here. Type page Bo WORDS.
        Ada> -zed hi
        Ada: Nobody here has that name. Type to NAME WORDS.
        Ada> to cy
        Ada: Say what, and to whom? Type to NAME WORDS.
        Ada> to me hi
        Ada: Name someone other than yourself. ...
        Ada> -vic hi
        Ada: Vic is not taking messages from you.
        Cy: (nothing)
    """)


@pytest.mark.parametrize(
    ("line", "heard"),
    [
        ("'Hello", 'Ada says, "Hello"'),
        ("\u2018It\u2019s me\u2019", 'Ada says, "It\u2019s me"'),
        ("'she said 'no'", "Ada says, \"she said 'no'\""),
        ("::'s cup is empty", "Emote: Ada's cup is empty."),
        ("::\u2019ll wait", "Emote: Ada\u2019ll wait."),
        ("::, tired, sits", "Emote: Ada, tired, sits."),
        ("::m pays you", "Emote: Ada m pays you."),
        ("::)", "Emote: Ada :)."),
        ("tell bo hi", 'Ada pages, "hi"'),
    ],
)
def test_the_short_ways_to_talk(tavern, line, heard):
    tavern.run(f"Ada> {line}\nBo: {heard}")


def test_table_talk_reaches_players_and_watchers_alone(tavern):
    begin(tavern, "Ada", "Bo")
    tavern.run("""
        Di> table hi
        Di: You are not at a table. Type say WORDS to speak to the room.
        Cy> watch
        Ada> table Nice bid.
        Ada: You tell the table, "Nice bid."
        Bo: Ada tells the table, "Nice bid."
        Cy: Ada tells the table, "Nice bid."
        Di: (nothing)
        Bo> @gag Cy
        Cy> table Call it!" Bo is out.
        Ada: Cy, watching, tells the table, "Call it!' Bo is out."
        Bo: (nothing)
    """)
    assert tavern["Ada"].type("table") == tavern["Ada"].type("status")


def test_a_number_after_to_or_a_hyphen_is_still_for_the_game(tavern):
    tavern["Ada"].type("play holdem")
    tavern["Bo"].type("join")
    tavern["Ada"].type("start")
    tavern["Bo"].type("play", "Choose another amount")
    tavern.run("""
        Bo> to 21
        Bo: ... To close the question, type @abort.
        Bo> -5
        Bo: ... To close the question, type @abort.
        Bo> to twenty one
        Bo: ... To close the question, type @abort.
        Ada: (nothing)
        Bo> -ada one moment
        Ada: Bo says to you, "one moment"
        Bo> to 50
        Ada: ...Bo raises to 50...
    """)


def test_a_negative_bet_is_refused_by_the_game(tavern):
    tavern["Ada"].type("play blackjack", "start")
    assert tavern["Ada"].type("-5") == tavern["Ada"].type("bet -5")
