import pytest
from wsproto import Connection, ConnectionType
from wsproto.events import BytesMessage, CloseConnection, Ping, Pong, TextMessage

from moo.app.input_queue import Notice
from moo.app.login import banner
from moo.model.settings import Server
from moo.text.typed import LONGEST_LINE
from moo.web.websocket import LONGEST_MESSAGE, PING_SECONDS
from tests.web.wire import HANDSHAKE, lines


def framed(*events):
    return b"".join(Connection(ConnectionType.CLIENT).send(event) for event in events)


@pytest.fixture
def ada(site):
    wire = site.websocket()
    wire.type("create Ada correct horse")
    return wire


def test_a_login_hides_the_password_and_brings_data(site):
    wire = site.websocket()
    assert wire.messages == [[{"line": line} for line in banner(Server())]]
    asked = wire.type("create Ada")
    assert sorted(key for item in asked for key in item) == ["hide_input", "prompt"]
    assert {"hide_input": True} in asked
    items = wire.type("correct horse") + wire.type("correct horse")
    assert [item for item in items if "hide_input" in item] == [{"hide_input": False}]
    assert {"package": "Char.Vitals", "data": {"credits": 1000}} in items


def test_a_message_sent_with_the_handshake_is_not_lost(site):
    site.connect().upgrade(then=framed(TextMessage("create Ada correct horse")))
    assert site.tavern.app.players_online == 1


def test_each_line_of_a_message_is_a_safe_command(site, ada):
    bo = site.tavern["Bo"]
    ada.type("say one\r\nsay \x1b[31mtwo\u202e\rsay <b>\u2028three\n")
    said = [line.split('"')[1].rstrip(".") for line in bo.output.heard[-3:]]
    assert said == ["one", "two", "<b> three"]


def test_a_long_line_is_dropped_by_its_bytes_and_the_next_one_runs(ada):
    heard = lines(ada.type("say " + "\xe9" * (LONGEST_LINE // 2) + "\ncredits"))
    assert heard[0] == Notice.LONG_LINE.value
    assert "1,000" in heard[1]


@pytest.mark.parametrize(
    ("sent", "code"),
    [
        (framed(TextMessage("a" * (LONGEST_MESSAGE + 1))), 1009),
        (b"\x81\xff" + (2**40).to_bytes(8) + bytes(4) + b"a" * LONGEST_MESSAGE, 1009),
        (framed(BytesMessage(b"look"), Ping(), TextMessage("drop board")), 1003),
        (framed(CloseConnection(1001), Ping(), TextMessage("drop board")), 1001),
        (b"\x81\x81\0\0\0\0\xff", 1007),
        (b"\x81\x01a", 1002),
    ],
    ids=["big", "unfinished", "binary", "goodbye", "not UTF-8", "unmasked"],
)
def test_a_closing_frame_is_the_last_thing_done_or_sent(site, ada, sent, code):
    bo = site.tavern["Bo"]
    ada.read()
    heard = len(bo.output.heard)
    ada.send(sent)
    assert len(bo.output.heard) == heard
    bo.type("say Anyone there?")
    assert (ada.read(), ada.close_code, ada.closed) == ([], code, True)
    ada.drop()
    assert site.tavern.app.players_online == 1


def test_pongs_between_fragments_do_not_let_a_message_grow(ada):
    for _ in range(LONGEST_MESSAGE // 1000 + 1):
        ada.emit(TextMessage("a" * 1000, message_finished=False), Pong())
    ada.read()
    assert ada.close_code == 1009


def test_whole_messages_and_pongs_never_add_up_to_too_much(ada):
    ada.emit(*[Pong(bytes(125))] * 600)
    ada.emit(*[TextMessage(" " * 4000)] * 20)
    assert not ada.closed


def test_the_longest_message_is_read_even_when_split_inside_a_character(ada):
    frame = framed(TextMessage("\xe9" * (LONGEST_MESSAGE // 2)))
    assert lines(ada.send(frame[:-1]).send(frame[-1:]).read()) == [Notice.LONG_LINE.value]
    assert not ada.closed


def test_quit_says_goodbye_and_closes(ada):
    assert lines(ada.type("quit"))
    assert (ada.close_code, ada.closed) == (1000, True)


def test_a_browser_stays_while_it_answers_pings(site, ada):
    for pings in (1, 2, 3):
        site.clock.advance(PING_SECONDS)
        ada.read()
        assert ada.pings == pings
        ada.emit(Pong())
    site.clock.advance(2 * PING_SECONDS - 1)
    assert not ada.closed
    site.clock.advance(2)
    assert ada.closed


@pytest.mark.parametrize("event", [TextMessage("help pig"), Ping(bytes(125))])
def test_a_browser_that_stops_reading_is_cut_off(open_site, event):
    wire = open_site(limits={"unsent_kib": 16}).websocket()
    wire.transport.producer.pauseProducing()
    wire.emit(*[event] * 150)
    assert wire.transport.disconnected
    assert len(wire.transport.value()) <= 16 * 1024


def test_a_bad_handshake_is_refused_and_odd_headers_are_ignored(site):
    for name in ("Upgrade", "Connection", "Sec-WebSocket-Version", "Sec-WebSocket-Key"):
        assert site.websocket({name: "8"}).status == 400
    for name in ("Host", "Sec-WebSocket-Protocol", "Sec-WebSocket-Extensions"):
        assert site.websocket({name: "\xff"}).status == 101
    assert site.get("/ws", HANDSHAKE, "HEAD").status == 400


def test_what_a_handshake_offers_besides_is_passed_over(site):
    offers = {"Sec-WebSocket-Protocol": "chat", "Sec-WebSocket-Extensions": "permessage-deflate"}
    assert lines(site.websocket({**offers, "Cookie": "\xff"}).greeting) == banner(Server())
