import pytest
from hypothesis import given
from hypothesis import strategies as st

from moo.net.telnet.transliteration import transliterated
from tests.net.connections import Connection, negotiating, sub, verbs

WILL_TTYPE, WONT_TTYPE, DO_TTYPE, DONT_TTYPE = verbs(24)
WILL_EOR, WONT_EOR, DO_EOR, DONT_EOR = verbs(25)
WILL_CHARSET, _, DO_CHARSET, _ = verbs(42)
_, _, DO_MSSP, _ = verbs(70)
THE_REST = DO_TTYPE + WILL_EOR + WILL_CHARSET + b"\xff\xfb\x5a"
ASK_TERMINAL = sub(24, b"\x01")
CAFE = "caf\u00e9"


@pytest.fixture
def connection():
    return negotiating()


def test_the_other_options_are_offered_once_and_only_to_a_client_that_speaks_telnet():
    connection = Connection()
    assert connection.answer_to(b"look\r\n") == b""
    assert connection.answer_to(b"\xff\xfe\xc9\xff\xfe\x46") == THE_REST


def test_plinks_opening_is_refused_but_for_its_terminal_type():
    offers = bytes.fromhex("fffb1f fffb20 fffb18 fffb27 fffd01 fffb03 fffd03")
    answers = bytes.fromhex("fffe1f fffe20 fffa1801fff0 fffe27 fffc01 fffe03 fffc03")
    assert Connection().answer_to(offers) == THE_REST + answers


def test_an_option_the_wrong_way_round_is_refused(connection):
    assert connection.answer_to(DO_TTYPE + WILL_EOR) == WONT_TTYPE + DONT_EOR


@pytest.mark.parametrize(
    ("abilities", "shown"),
    [
        (b"MTTS 271", CAFE),
        (b"mtts 4", CAFE),
        (b"MTTS 11", "cafe"),
        (b"MTTS four", "cafe"),
        (b"XTERM", "cafe"),
    ],
)
def test_the_terminal_type_is_asked_three_times_and_mtts_may_show_utf8(
    connection, abilities, shown
):
    assert connection.answer_to(WILL_TTYPE * 2) == ASK_TERMINAL
    assert connection.answer_to(sub(24, b"\0TINTIN++")) == ASK_TERMINAL
    assert connection.answer_to(sub(24, b"\0XTERM")) == ASK_TERMINAL
    assert connection.answer_to(sub(24, b"\0" + abilities) * 2) == b""
    assert connection.shown(CAFE) == shown


@pytest.mark.parametrize(
    ("answer", "shown"),
    [(b"\x02UTF-8", CAFE), (b"\x02utf-8", CAFE), (b"\x02ISO-8859-1", "cafe"), (b"\x03", "cafe")],
)
def test_charset_offers_utf8(connection, answer, shown):
    assert connection.answer_to(DO_CHARSET) == sub(42, b"\x01;UTF-8")
    assert connection.answer_to(sub(42, answer)) == b""
    assert connection.shown(CAFE) == shown


def test_talk_about_an_option_that_is_off_is_ignored(connection):
    assert connection.answer_to(sub(24, b"\0MTTS 4") + sub(42, b"\x02UTF-8")) == b""
    assert connection.shown(CAFE) == "cafe"


@pytest.mark.parametrize(("encoding", "shown"), [("utf-8", CAFE), ("cp1252", "cafe")])
def test_a_client_that_types_utf8_is_sent_it(encoding, shown):
    connection = Connection()
    connection.answer_to(f"look\nsay {CAFE}\nlook\n".encode(encoding))
    assert connection.shown(CAFE) == shown


def test_other_clients_get_the_nearest_ascii():
    assert Connection().shown("\u201c\u041c\u0438\u0440\u201d \U0001f3b2") == '"Mir" :game_die:'


def test_no_character_is_transliterated_into_a_control():
    for start in range(128, 0x32400, 128):
        line = transliterated("".join(map(chr, range(start, start + 128))))
        assert line.isascii()
        assert line.isprintable()


def test_a_flood_of_symbols_is_not_spelled_out():
    assert Connection().shown("Bo: " + "\U0001f3b2" * 1000) == "Bo: " + "?" * 1000


@pytest.mark.parametrize(
    ("text", "shown"),
    [
        ("\uff03$#mcp", " #$#mcp"),
        ("\u203cSOUND(x)", " !!SOUND(x)"),
        ("\u200d!!MUSIC(x)", " !!MUSIC(x)"),
        ("$sph\u00f6ok", " $sphook"),
    ],
)
def test_transliteration_never_makes_a_line_that_a_client_would_obey(text, shown):
    assert Connection().shown(text) == shown


def test_a_prompt_is_marked_by_eor_while_that_is_agreed_and_otherwise_by_ga(connection):
    def prompted():
        connection.output.prompt("Wager?")
        return connection.flushed()

    assert prompted() == b"Wager?\r\n\xff\xf9"
    assert connection.answer_to(DO_EOR) == b""
    assert prompted() == b"Wager?\r\n\xff\xef"
    assert connection.answer_to(DONT_EOR) == WONT_EOR
    assert prompted() == b"Wager?\r\n\xff\xf9"


def test_a_crawler_that_answers_only_mssp_gets_the_figures_of_that_moment():
    connection = Connection()
    connection.listing["PLAYERS"] = 3
    listing = sub(70, b"\x01NAME\x02Tavern MOO\x01PLAYERS\x023")
    assert connection.answer_to(DO_MSSP * 2) == THE_REST + listing


@given(st.lists(st.tuples(st.integers(251, 254), st.sampled_from([24, 25, 42, 70, 201]))))
def test_saying_the_same_again_never_gets_another_agreement(requests):
    connection = Connection()
    for verb, option in requests:
        connection.answer_to(bytes([255, verb, option]))
        again = connection.answer_to(bytes([255, verb, option]))
        assert again in (b"", bytes([255, 252, option]), bytes([255, 254, option]))
        assert verb in (251, 253) or again == b""
