"""What a board's program may give back, and what follows if it fails."""

import pytest

from moo.commands.synonyms import VERBS
from moo.programmed.reply import KEPT_WORDS
from tests.programmed.boards import PEBBLES, answering, begin, board
from tests.programs.workshop import make

OFF = "The game of homemade Pebbles is off because its program failed."

# A table can do without each, and one typed after the game has ended costs nothing.
MAY_BE_MOVES = """
    add adjourned balance bid board cards chips close commands credits cups dice drop exam examine
    exits friends games get go hand history i inv inventory knock l leaders list money more news
    odds open options partner pick postpone pot put read ready remove replay resume save score
    scores seen shut socials start statement stats tables take tournaments turn tutorial unwatch
    walk watch way who wizards x
"""


def test_every_command_is_kept_from_moves_or_known_to_be_harmless(tavern):
    commands = tavern.app._services.commands
    words = {word for word in commands if word.isalpha()}
    assert words - KEPT_WORDS == words & set(MAY_BE_MOVES.split())
    assert KEPT_WORDS.isdisjoint(MAY_BE_MOVES.split())


def test_no_move_is_another_way_to_talk():
    talk = ("page", "whisper", "reply", "to", "emote")
    assert {word for word in VERBS if VERBS[word] in talk and word.isalpha()} <= KEPT_WORDS


@pytest.mark.parametrize(
    ("reply", "cause"),
    [
        ("None", "must return a dict that has a state"),
        ("{'moves': {0: ['go']}}", "must return a dict that has a state"),
        ("{'state': 0}", "neither moves nor winners"),
        ("{'state': 0, 'winners': [2]}", "it names seat 2, but the seats are 0 to 1"),
        ("{'state': 0, 'winners': ['Bo']}", "as winners must look like [0]"),
        ("{'state': 0, 'winners': [], 'credits': 5}", "the key 'credits'. The keys are state,"),
        ("{'state': 'x' * 16_000, 'winners': []}", "more than 16,000 characters"),
        ("{'state': 0, 'winners': [], 'say': 'x' * 1001}", "more than 1,000 characters"),
        ("{'state': 0, 'moves': {0: [f'go {n}' for n in range(101)]}}", "more than 100 moves"),
        ("{'state': 0, 'moves': {0: ['Pay Ada 500']}}", "may not start with pay"),
        ("{'state': 0, 'moves': {0: ['the leave']}}", "may not start with leave"),
        ("{'state': 0, 'moves': {0: ['@delete me']}}", "a move is up to 40 letters"),
        ("{'state': 0, 'moves': {0: ['go\\npay Ada 5']}}", "a move is up to 40 letters"),
        ("{'state': 0, 'moves': {0: ['1']}}", "a move is up to 40 letters"),
        ("{'state': 0, 'moves': {0: ['go on', 'Go on.']}}", "would be typed alike"),
    ],
)
def test_nonsense_stops_the_game_and_only_the_owner_hears_why(tavern, reply, cause):
    board(tavern, answering("{'state': 0, 'moves': {0: ['go']}}", reply))
    begin(tavern)
    assert tavern["Bo"].type("go") == [OFF]
    assert cause in tavern["Ada"].output.heard[-1]
    assert not any(table.bolted for table in tavern.world.tables)


def test_a_fault_in_a_computers_move_stops_the_game(tavern):
    board(tavern, answering("{'state': 0, 'moves': {1: ['go']}}", "1 / 0"))
    tavern.run(f"""
        Cy> play pebbles vs computer
        (3 seconds pass)
        Cy: {OFF}
        Ada: ... failed at line 4: "ZeroDivisionError: ...
    """)
    assert not list(tavern.world.quarantined)


def test_a_game_that_keeps_failing_is_off_until_it_is_edited(tavern):
    board(tavern, answering("1 / 0"))
    assert tavern["Cy"].type(*["play pebbles vs computer"] * 5).count(OFF) == 5
    tavern.run("""
        Cy> setup pebbles
        Cy: That game is switched off until its program is mended.
        Ada> @edit pebbles:rules 2 return {"state": 0, "winners": [0]}
        Cy> play pebbles vs computer
        Cy: You win at homemade Pebbles!
    """)


def test_an_old_programs_fault_is_not_held_against_the_new_one(tavern):
    board(tavern, answering("{'state': 0, 'moves': {0: ['go']}}", "1 / 0"))
    begin(tavern)
    tavern["Ada"].type("@program pebbles:rules", *PEBBLES.split("\n"), ".")
    assert tavern["Bo"].type("go") == [OFF]
    assert "failed" not in tavern["Ada"].type("@verbs pebbles")[0]


@pytest.mark.parametrize("seats", ["3", "1, 2", "4, 3", "2, 13", "'2', '4'", "range(2, 5)"])
def test_seats_that_make_no_sense_are_refused_when_saved(tavern, seats):
    make(tavern, "Pebbles", "$board")
    heard = tavern["Ada"].type("@program pebbles:rules", f"SEATS = {seats}", ".")
    assert heard[1] == "There is a mistake: SEATS must be two numbers from 2 to 12, as in 2, 4."
