import pytest
from twisted.internet.address import IPv6Address

from moo.net.bounded_writer import CLOSING_SECONDS
from tests.net.connections import Call, negotiating, verbs

WILL_GMCP, WONT_GMCP, DO_GMCP, DONT_GMCP = verbs(201)
WILL_ECHO, WONT_ECHO, DO_ECHO, DONT_ECHO = verbs(1)


@pytest.fixture
def call():
    return negotiating()


def test_the_banner_comes_in_one_write_with_only_gmcp_and_mssp_offered():
    call = Call()
    assert call.greeting == WILL_GMCP + b"\xff\xfb\x46Welcome.\r\n"
    assert call.transport.writes == 1


def test_a_refused_client_is_told_why_and_is_not_listened_to():
    call = Call(refuse=True)
    call.output.dataReceived(b"look\n")
    assert call.greeting.endswith(b"Full.\r\n")
    assert call.transport.disconnecting
    assert call.heard == []


@pytest.mark.parametrize(
    ("host", "address"), [("::ffff:127.0.0.1", "127.0.0.1"), ("::1", "::1"), ("::ffff:1",) * 2]
)
def test_an_ipv4_client_keeps_its_address_on_an_ipv6_socket(host, address):
    assert Call(IPv6Address("TCP", host, 1234)).address == address


def test_lines_are_passed_on_in_order_and_never_echoed(call):
    assert call.answer_to(b"look\r\n" + b"x" * 5000 + b"\r\nwho\r\n") == b""
    assert call.heard == ["look", "<too much>", "who"]


def test_a_web_page_cannot_type_commands(call):
    call.output.dataReceived(b"POST / HTTP/1.1\r\nHost: x\r\n\r\ncreate Ada password\r\n")
    assert call.transport.disconnecting
    assert call.heard == []


def test_nothing_leaves_until_the_flush_and_then_in_one_write(call):
    call.output.line("One.")
    call.output.prompt("Two?")
    assert call.answer_to(b"\xff\xfd\x03") == b"\xff\xfc\x03"
    before = call.transport.writes
    assert call.flushed() == b"One.\r\nTwo?\r\n\xff\xf9"
    assert call.flushed() == b""
    assert call.transport.writes == before + 1


def test_a_line_carries_nothing_but_text(call):
    call.output.line("a\x1b[31m\r\n\0\x07\x9b\u202e\ud800b \u00ff")
    assert call.flushed() == b"ab y\r\n"


def test_a_refusal_is_never_answered(call):
    refusals = b"".join(bytes([255, verb, option]) for verb in (252, 254) for option in range(256))
    assert call.answer_to(refusals) == b""


def test_ctrl_c_in_telnet_is_answered_every_time(call):
    assert call.answer_to(b"\xff\xf4\xff\xfd\x06" * 3) == b"\xff\xfc\x06" * 3


def test_gmcp_goes_as_utf8_json_and_only_to_a_client_that_agreed(call):
    call.output.data("Char.Vitals", {"credits": 950})
    assert call.flushed() == b""
    assert call.answer_to(DO_GMCP * 2) == b""
    call.output.data("Room.Info", {"name": "\u00ff\n"})
    assert call.flushed() == b'\xff\xfa\xc9Room.Info {"name":"\xc3\xbf\\n"}\xff\xf0'
    assert call.heard == ["<data True>"]


def test_only_a_change_of_mind_about_gmcp_is_acknowledged(call):
    assert call.answer_to(DONT_GMCP) == b""
    assert call.answer_to(DO_GMCP * 2) == WILL_GMCP
    assert call.answer_to(DONT_GMCP * 2) == WONT_GMCP
    assert call.heard == ["<data True>", "<data False>"]


def test_a_payload_that_is_not_json_is_logged_and_costs_no_line(call, caplog):
    call.output.dataReceived(DO_GMCP)
    call.output.data("Table.State", {"view": object()})
    call.output.line("Your turn.")
    assert call.flushed() == b"Your turn.\r\n"
    assert "Table.State" in caplog.text


def test_each_password_is_hidden_though_the_client_never_replies(call):
    for hidden in (False, True, True, False, False, True, False):
        call.output.hide_input(hidden)
    assert call.flushed() == (WILL_ECHO + WONT_ECHO) * 2


def test_late_replies_do_not_uncover_the_next_password(call):
    for hidden in (True, False, True):
        call.output.hide_input(hidden)
    call.flushed()
    assert call.answer_to(DO_ECHO + DONT_ECHO + DO_ECHO + DO_ECHO) == b""
    call.output.hide_input(False)
    assert call.flushed() == WONT_ECHO


def test_hanging_up_gives_the_echo_back(call):
    call.output.hide_input(True)
    call.output.line("Too slow.")
    call.output.close()
    assert call.sent() == WILL_ECHO + b"Too slow.\r\n" + WONT_ECHO


def test_nothing_passes_either_way_after_a_close(call):
    call.output.dataReceived(b"quit\nlook\n" + DO_GMCP)
    call.output.readConnectionLost()
    call.output.line("Too late.")
    call.output.close()
    assert call.sent() == b""
    assert call.heard == ["quit"]


def test_a_client_that_has_finished_sending_still_hears_the_answers(call):
    call.output.dataReceived(b"look\npay Bo 10")
    call.output.readConnectionLost()
    call.output.line("The tavern.")
    assert call.flushed() == b"The tavern.\r\n"
    assert call.heard == ["look", "<ended>"]


def test_a_close_that_cannot_finish_becomes_an_abort(call):
    call.output.close()
    assert not call.transport.aborted
    call.clock.advance(CLOSING_SECONDS)
    assert call.transport.aborted
    call.output.connectionLost()
    assert call.heard == ["<lost>"]


def test_a_close_that_finishes_leaves_no_timer_behind(call):
    call.output.close()
    call.output.connectionLost()
    assert call.clock.getDelayedCalls() == []


def test_a_client_that_stops_reading_is_cut_off(call):
    for _ in range(3):
        assert not call.transport.aborted
        call.transport.producer.pauseProducing()
        call.output.line("x" * 48)
        call.output.flush()
    assert call.transport.aborted
    assert len(call.sent()) == 100


def test_replies_to_negotiation_count_as_unsent(call):
    call.transport.producer.pauseProducing()
    call.output.dataReceived(b"\xff\xfd\x06" * 34 + b"look\n")
    assert call.transport.aborted
    assert call.heard == []


def test_a_client_that_catches_up_starts_afresh(call):
    for _ in range(5):
        call.transport.producer.pauseProducing()
        call.output.line("x" * 90)
        call.output.flush()
        call.transport.producer.resumeProducing()
    assert not call.transport.aborted
