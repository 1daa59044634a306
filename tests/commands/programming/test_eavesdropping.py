"""A thing gets no words that were not meant for it."""

import pytest

from tests.programs.workshop import den, make, state_of

RECORD = "state['heard'] = args"


@pytest.mark.parametrize(
    ("name", "line"),
    [
        ("password", "change password hunter2 hunter3"),
        ("mail", "send mail Bo I love you"),
        ("mail", "read mail"),
        ("pest", "ignore pest"),
    ],
)
def test_even_in_its_own_room_it_gets_no_line_that_may_be_private(tavern, name, line):
    den(tavern)
    id = make(tavern, name, **{line.split()[0]: RECORD})
    tavern["Cy"].type("den", line)
    assert state_of(tavern, id) == {}


@pytest.mark.parametrize(
    ("name", "line", "heard"),
    [
        ("letter", "write Meet me at nine on letter", "You write on your letter."),
        ("notice", "read notice", "The top notice reads"),
        ("Wiz", "wave Wiz", "You wave"),
    ],
)
def test_left_in_the_tavern_it_takes_no_line_that_means_something_else(tavern, name, line, heard):
    id = make(tavern, name, **{line.split()[0]: RECORD})
    tavern["Bo"].type("@create $note named letter")
    assert tavern["Bo"].type(line)[0].startswith(heard)
    assert state_of(tavern, id) == {}


def test_a_gift_hears_only_while_its_maker_could(tavern):
    id = make(tavern, "pebble", on_say=RECORD)
    tavern["Ada"].type("get pebble", "give pebble to Cy")
    tavern["Cy"].type("snug", "say This pebble knows my secret.")
    assert state_of(tavern, id) == {}
    tavern["Cy"].type("out", "say Hello, pebble.")
    assert state_of(tavern, id) == {"heard": ["hello", "pebble"]}


def test_a_thing_that_listens_in_silence_is_given_away(tavern):
    den(tavern)
    make(tavern, "lamp", on_say=RECORD)
    tavern.run("""
        Ada> @rename lamp to lamp,secret
        Cy> den
        Cy> say I have a secret.
        Cy: The lamp is listening.
        Cy> talk to lamp
        Cy: Say its name with your words, as in say lamp, hello.
    """)
