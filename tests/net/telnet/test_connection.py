import pytest
from twisted.internet.address import IPv6Address

from moo.net.bounded_writer import CLOSING_SECONDS
from tests.net.connections import Connection, negotiating, verbs

WILL_GMCP, WONT_GMCP, DO_GMCP, DONT_GMCP = verbs(201)
WILL_ECHO, WONT_ECHO, DO_ECHO, DONT_ECHO = verbs(1)


@pytest.fixture
def connection():
    return negotiating()


def test_the_banner_comes_in_one_write_with_only_gmcp_and_mssp_offered():
    connection = Connection()
    assert connection.greeting == WILL_GMCP + b"\xff\xfb\x46Welcome.\r\n"
    assert connection.transport.writes == 1


def test_a_refused_client_is_told_why_and_is_not_listened_to():
    connection = Connection(refuse=True)
    connection.output.dataReceived(b"look\n")
    assert connection.greeting.endswith(b"Full.\r\n")
    assert connection.transport.disconnecting
    assert connection.heard == []


@pytest.mark.parametrize(
    ("host", "address"), [("::ffff:127.0.0.1", "127.0.0.1"), ("::1", "::1"), ("::ffff:1",) * 2]
)
def test_an_ipv4_client_keeps_its_address_on_an_ipv6_socket(host, address):
    assert Connection(IPv6Address("TCP", host, 1234)).address == address


def test_lines_are_passed_on_in_order_and_never_echoed(connection):
    assert connection.answer_to(b"look\r\n" + b"x" * 5000 + b"\r\nwho\r\n") == b""
    assert connection.heard == ["look", "<too much>", "who"]


def test_a_web_page_cannot_type_commands(connection):
    connection.output.dataReceived(b"POST / HTTP/1.1\r\nHost: x\r\n\r\ncreate Ada password\r\n")
    assert connection.transport.disconnecting
    assert connection.heard == []


def test_nothing_leaves_until_the_flush_and_then_in_one_write(connection):
    connection.output.line("One.")
    connection.output.prompt("Two?")
    assert connection.answer_to(b"\xff\xfd\x03") == b"\xff\xfc\x03"
    before = connection.transport.writes
    assert connection.flushed() == b"One.\r\nTwo?\r\n\xff\xf9"
    assert connection.flushed() == b""
    assert connection.transport.writes == before + 1


def test_a_line_carries_nothing_but_text(connection):
    connection.output.line("a\x1b[31m\r\n\0\x07\x9b\u202e\ud800b \u00ff")
    assert connection.flushed() == b"ab y\r\n"


def test_a_refusal_is_never_answered(connection):
    refusals = b"".join(bytes([255, verb, option]) for verb in (252, 254) for option in range(256))
    assert connection.answer_to(refusals) == b""


def test_ctrl_c_in_telnet_is_answered_every_time(connection):
    assert connection.answer_to(b"\xff\xf4\xff\xfd\x06" * 3) == b"\xff\xfc\x06" * 3


def test_gmcp_goes_as_utf8_json_and_only_to_a_client_that_agreed(connection):
    connection.output.data("Char.Vitals", {"credits": 950})
    assert connection.flushed() == b""
    assert connection.answer_to(DO_GMCP * 2) == b""
    connection.output.data("Room.Info", {"name": "\u00ff\n"})
    assert connection.flushed() == b'\xff\xfa\xc9Room.Info {"name":"\xc3\xbf\\n"}\xff\xf0'
    assert connection.heard == ["<data True>"]


def test_only_a_change_of_mind_about_gmcp_is_acknowledged(connection):
    assert connection.answer_to(DONT_GMCP) == b""
    assert connection.answer_to(DO_GMCP * 2) == WILL_GMCP
    assert connection.answer_to(DONT_GMCP * 2) == WONT_GMCP
    assert connection.heard == ["<data True>", "<data False>"]


def test_a_payload_that_is_not_json_is_logged_and_costs_no_line(connection, caplog):
    connection.output.dataReceived(DO_GMCP)
    connection.output.data("Table.State", {"view": object()})
    connection.output.line("Your turn.")
    assert connection.flushed() == b"Your turn.\r\n"
    assert "Table.State" in caplog.text


def test_each_password_is_hidden_though_the_client_never_replies(connection):
    for hidden in (False, True, True, False, False, True, False):
        connection.output.hide_input(hidden)
    assert connection.flushed() == (WILL_ECHO + WONT_ECHO) * 2


def test_late_replies_do_not_uncover_the_next_password(connection):
    for hidden in (True, False, True):
        connection.output.hide_input(hidden)
    connection.flushed()
    assert connection.answer_to(DO_ECHO + DONT_ECHO + DO_ECHO + DO_ECHO) == b""
    connection.output.hide_input(False)
    assert connection.flushed() == WONT_ECHO


def test_hanging_up_gives_the_echo_back(connection):
    connection.output.hide_input(True)
    connection.output.line("Too slow.")
    connection.output.close()
    assert connection.sent() == WILL_ECHO + b"Too slow.\r\n" + WONT_ECHO


def test_nothing_passes_either_way_after_a_close(connection):
    connection.output.dataReceived(b"quit\nlook\n" + DO_GMCP)
    connection.output.readConnectionLost()
    connection.output.line("Too late.")
    connection.output.close()
    assert connection.sent() == b""
    assert connection.heard == ["quit"]


def test_a_client_that_has_finished_sending_still_hears_the_answers(connection):
    connection.output.dataReceived(b"look\npay Bo 10")
    connection.output.readConnectionLost()
    connection.output.line("The tavern.")
    assert connection.flushed() == b"The tavern.\r\n"
    assert connection.heard == ["look", "<ended>"]


def test_a_close_that_cannot_finish_becomes_an_abort(connection):
    connection.output.close()
    assert not connection.transport.aborted
    connection.clock.advance(CLOSING_SECONDS)
    assert connection.transport.aborted
    connection.output.connectionLost()
    assert connection.heard == ["<lost>"]


def test_a_close_that_finishes_leaves_no_timer_behind(connection):
    connection.output.close()
    connection.output.connectionLost()
    assert connection.clock.getDelayedCalls() == []


def test_a_client_that_stops_reading_is_cut_off(connection):
    for _ in range(3):
        assert not connection.transport.aborted
        connection.transport.producer.pauseProducing()
        connection.output.line("x" * 48)
        connection.output.flush()
    assert connection.transport.aborted
    assert len(connection.sent()) == 100


def test_replies_to_negotiation_count_as_unsent(connection):
    connection.transport.producer.pauseProducing()
    connection.output.dataReceived(b"\xff\xfd\x06" * 34 + b"look\n")
    assert connection.transport.aborted
    assert connection.heard == []


def test_a_client_that_catches_up_starts_afresh(connection):
    for _ in range(5):
        connection.transport.producer.pauseProducing()
        connection.output.line("x" * 90)
        connection.output.flush()
        connection.transport.producer.resumeProducing()
    assert not connection.transport.aborted
