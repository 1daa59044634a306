import pytest

from moo.model.context import CROWD


def test_walking_is_heard_in_both_rooms_and_outlasts_a_restart(tavern):
    tavern.run("""
        Cy> go to the store
        Ada> Store.
        Ada: The Game Store.
        Ada: Cy is here.
        Ada: Exits: tavern. This is a shop: type list.
        Bo: Ada goes to The Game Store.
        Cy: Ada arrives.
        (restart)
        (Ada returns)
        Ada> exits
        Ada: Tavern leads to The Tavern.
        Ada> go north
        Ada: You can't go that way. Try tavern.
        Ada> home
        Ada: The Tavern.
        Ada> home
        Ada: You are already home. ...
    """)


def test_a_crowded_room_is_summarised_and_its_traffic_is_not_announced(tavern):
    for number in range(CROWD):
        tavern.log_in(f"Guest{number}")
    tavern.run("""
        Ada> look
        Ada: Guest0, ... Guest8 and 12 others are here.
        Bo> store
        Ada: (nothing)
        Bo> tavern
        Ada: (nothing)
        (Bo drops off)
        Ada: (nothing)
        (Bo returns)
        Ada: (nothing)
        Bo> say hello
        Ada: Bo says, "hello"
    """)


def test_talk_stays_in_the_room(tavern):
    tavern.run("""
        Cy> store
        Ada> "The End.
        Ada: You say, "The End."
        Bo: Ada says, "The End."
        Cy: (nothing)
        Ada> \u201cHello\u201d
        Bo: Ada says, "Hello"
        Ada> :waves
        Ada: Ada waves.
        Bo: Emote: Ada waves.
        Ada> say
        Ada: Say what? Type say WORDS.
        Bo: (nothing)
        Ada> @who
        Ada: 3 players online.
        Ada: The Tavern: Ada and Bo.
    """)


@pytest.mark.parametrize(
    "text", ["#$#mcp", "!!SOUND(x)", "$sphook x", "It's your turn.", "{0} {call.player} %s %(x)d"]
)
def test_a_players_text_is_passed_on_as_typed_and_never_starts_a_line(tavern, text):
    ada, bo = tavern["Ada"], tavern["Bo"]
    for verb in ("say", "emote", '"', ":"):
        ada.type(f"{verb} {text}")
        assert bo.output.heard[-1].startswith(("Ada ", "Emote: Ada "))
        assert text in bo.output.heard[-1]
    for verb in ("", "look", "go", "drop", "give", "buy", "pay", "help", "help search", "@claim"):
        heard = ada.type(f"{verb} {text}")
        assert heard
        assert not [line for line in heard if line.lower().startswith(text.lower())]
