from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from moo.net.telnet.codes import DO, GMCP, WILL, subnegotiation
from moo.net.telnet.decoder import Decoder, Overlong, Request, Subnegotiation, WebRequest
from moo.text.typed import safe


def fed(packets):
    decoder = Decoder()
    return [event for packet in packets for event in decoder.feed(packet)]


def decoded(stream):
    """The stream's events, which must be the same when it comes a byte at a time."""
    events = fed([stream])
    assert fed(bytes([byte]) for byte in stream) == events
    return events


@pytest.mark.parametrize("end", [b"\r\n", b"\n", b"\r", b"\r\0"])
def test_every_kind_of_line_ending_ends_one_line(end):
    assert decoded(end.join([b"look", b"", b"who", b"unfinished"])) == ["look", "", "who"]


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        (b"  two  spaces  ", "  two  spaces  "),
        (b"say\thi", "say hi"),
        (b"lookk\x08", "look"),
        (b"loxx\x7f\x7fok", "look"),
        (b"\x08\x7fa\x08\x08look", "look"),
        ("caf\u00e9\be".encode(), "cafe"),
        ("hi\U0001f3b2\x7f".encode(), "hi"),
        (b"lookk\x1b[D\x01\x08", "look"),
        (b"\x1b[Alo\x1bOBok\x1b[3~", "look"),
        (b"\x1b[1;31mred\x1b[0m", "red"),
        (b"l\0o\x07o\x03k\x1b", "look"),
        ("a\u202eb\u009bc".encode(), "abc"),
        ("\ufefflook".encode(), "look"),
        ("ol\u00e9 \U0001f3b2".encode(), "ol\u00e9 \U0001f3b2"),
        (b"\x93ol\xe9\x94", "\u201col\u00e9\u201d"),
        (b"\xef\xbb\xbfol\xe9", "ol\u00e9"),
        (b"a\x81\x8d\x8f\x90\x9db", "ab"),
        (b"a\xff\xffb", "a\u00ffb"),
        (b"l\xff\xeco\xff\xedo\xff\xf1k\xff\xf0", "look"),
        (b"lo\xff\xfa\xff\xf0ok", "look"),
        (b"say #$#", "say #$#"),
    ],
)
def test_a_line_is_read_as_it_was_meant(typed, meant):
    assert decoded(typed + b"\r\n") == [meant]


def test_commands_come_out_in_their_place_among_the_lines():
    stream = b"a\r\xff\xfd\xc9\nb\xff\xfb\xffc\n"
    assert decoded(stream) == ["a", Request(DO, GMCP), Request(WILL, 255), "bc"]


def test_an_overlong_line_is_dropped_whole_and_reported_once():
    stream = b"a" * 4096 + b"\r\n" + b"b" * 4097 + b"\r\n" + b"c" * 9000 + b"quit\r\nlook\r\n"
    assert decoded(stream) == ["a" * 4096, Overlong(), Overlong(), "look"]


def test_a_subnegotiation_is_never_taken_for_a_line():
    payload = b"x\r\n\xff\xf0y"
    assert decoded(subnegotiation(GMCP, payload) + b"look\n") == [
        Subnegotiation(GMCP, payload),
        "look",
    ]


def test_an_overlong_subnegotiation_is_dropped_whole():
    assert decoded(subnegotiation(GMCP, b"x" * 8191)) == [Subnegotiation(GMCP, b"x" * 8191)]
    assert decoded(subnegotiation(GMCP, b"x\n" * 4096) + b"look\n") == ["look"]


def test_an_unfinished_subnegotiation_ends_at_the_next_command():
    assert decoded(b"\xff\xfa\x18abc\xff\xfd\x06look\n") == [Request(DO, 6), "look"]


@pytest.mark.parametrize(
    "first",
    [
        b"GET / HTTP/1.1",
        b"OPTIONS * HTTP/1.1",
        b"POST http://localhost/ HTTP/1.0",
        b"CONNECT localhost:7777 HTTP/1.1",
        pytest.param(b"POST /" + b"a" * 5000 + b" HTTP/1.1", id="overlong"),
    ],
)
def test_an_http_request_is_noticed_on_the_first_line(first):
    assert decoded(first + b"\r\n") == [WebRequest()]


def test_a_player_is_not_taken_for_a_browser():
    lines = ["CONNECT Ada HTTP/1.1", "GET / HTTP/1.1"]
    assert decoded("\n".join([*lines, ""]).encode()) == lines


AWKWARD = [
    *(bytes([byte]) for byte in b"\r\n\0\x08\x7f\xff\xf0\xfa\xfb\xfd\xc3\x81"),
    *(b"\r\n", b"\xff\xfa", b"\xff\xf0", b"\xff\xff", b"\xff\xfd", b"\x1b[", b"#$#", b"GET /"),
    *("\U0001f3b2".encode(), b"look\n", b"x" * 4095, b"x" * 8191),
]
streams = st.lists(st.sampled_from(AWKWARD) | st.binary(max_size=6), min_size=10, max_size=60)


@given(streams, st.randoms(use_true_random=False))
def test_any_bytes_give_the_same_safe_events_however_they_are_split(pieces, chance):
    stream = b"".join(pieces)
    cuts = sorted(chance.randint(0, len(stream)) for _ in range(12))
    decoded(stream[:300])
    events = fed([stream])
    assert fed(pieces) == events
    assert fed(stream[start:end] for start, end in pairwise([0, *cuts, None])) == events
    assert all(safe(event) == event for event in events if isinstance(event, str))
