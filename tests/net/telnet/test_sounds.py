import pytest

from tests.net.connections import negotiating

DO_MSP, DO_GMCP = b"\xff\xfd\x5a", b"\xff\xfd\xc9"
BY_MSP = b"!!SOUND(turn.wav U=https://tavern.example/sounds/)\r\n"


def sound(agreed, msp):
    connection = negotiating(web_url="https://tavern.example/")
    connection.answer_to(agreed)
    connection.output.sound("turn.wav", msp)
    return connection.output.takes_sounds(), connection.flushed()


def test_a_client_that_has_agreed_to_nothing_gets_no_sound_unless_its_player_insists():
    assert sound(b"", msp=False) == (False, b"")
    assert sound(b"", msp=True) == (False, BY_MSP)


def test_a_client_that_has_agreed_to_msp_alone_gets_that():
    assert sound(DO_MSP, msp=False) == (True, BY_MSP)


@pytest.mark.parametrize("msp", [False, True])
def test_a_client_that_has_agreed_to_both_gets_each_sound_once(msp):
    _, sent = sound(DO_MSP + DO_GMCP, msp)
    assert (b"!!SOUND" in sent, b"Client.Media.Play" in sent) == (msp, not msp)
