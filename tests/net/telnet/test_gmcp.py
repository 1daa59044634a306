import pytest
from twisted.internet.address import IPv4Address, IPv6Address

from tests.net.connections import negotiating, sub, verbs

_, _, DO_GMCP, _ = verbs(201)
LOGIN_OFFER = sub(201, b'Char.Login.Default {"type":["password-credentials"]}')


def agreed(**details):
    connection = negotiating(**details)
    connection.answer_to(DO_GMCP)
    connection.heard.clear()
    return connection


def tell(connection, message):
    return connection.answer_to(sub(201, message))


@pytest.mark.parametrize("ping", [b"Core.Ping", b"core.ping 120", b" CORE.PING\n"])
def test_a_ping_is_answered(ping):
    assert tell(agreed(), ping) == sub(201, b"Core.Ping")


def test_a_client_that_has_not_agreed_is_not_heard():
    connection = negotiating()
    assert tell(connection, b"Core.Ping") == b""
    tell(connection, b'Char.Login.Credentials {"account": "Ada", "password": "sesame"}')
    assert connection.heard == []


def test_a_login_is_offered_when_the_client_comes_to_support_it():
    connection = agreed()
    for message, answer in [
        (b'Core.Hello {"client": "Mudlet", "version": "4.19"}', b""),
        (b'Core.Supports.Set ["Char 1", "Char.Logins 1", "", 7]', b""),
        (b'core.supports.add ["CHAR.LOGIN 1"]', LOGIN_OFFER),
        (b'Core.Supports.Add ["Room 1"]', b""),
        (b'Core.Supports.Remove ["Room"]', b""),
        (b'Core.Supports.Set ["Char.Login 1", "Room 1"]', b""),
        (b'Core.Supports.Remove ["Char.Login"]', b""),
        (b'Core.Supports.Set ["Char.Login 2"]', LOGIN_OFFER),
        (b"Core.Supports.Set []", b""),
        (b'Core.Supports.Add ["Char.Login 1"]', LOGIN_OFFER),
    ]:
        assert tell(connection, message) == answer, message


@pytest.mark.parametrize("accent", [b"\xc3\xa9", b"\xe9", b"\\u00e9", b"\\u00e9\\u0007"])
def test_credentials_are_read_as_if_typed_and_never_logged(accent, caplog):
    caplog.set_level("DEBUG")
    connection = agreed()
    tell(connection, b'char.login.credentials {"account": " Ada", "password": " s%bsame"}' % accent)
    assert connection.heard == [("Ada", " s\u00e9same")]
    assert caplog.text == ""


@pytest.mark.parametrize(
    "junk",
    [
        b"",
        b"\x81 \x81",
        b"Char.Login.Credentials",
        b"Char.Login.Credentials {}",
        b'Char.Login.Credentials {"account": "", "password": ""}',
        b'Char.Login.Credentials {"account": "Ada", "password": 12345678}',
        b'Char.Login.Credentials {"account": "Ada", "password": "sesame"',
        b'Char.Login.Credentials {"account": "Ada", "password": "sesame\\ud800"}',
        b'Char.Login.Credentials ["Ada", "sesame"]',
        b'Core.Supports.Set "Char.Login 1"',
        pytest.param(b"Core.Supports.Set " + b"[" * 8000, id="deep"),
        pytest.param(b"Core.Supports.Set " + b"9" * 8000, id="long"),
        b"External.Discord.Hello {}",
    ],
)
def test_junk_and_empty_credentials_are_ignored(junk, caplog):
    connection = agreed()
    assert tell(connection, junk) == b""
    connection.answer_to(b"look\n")
    assert connection.heard == ["look"]
    assert caplog.text == ""


@pytest.mark.parametrize(
    ("details", "site"),
    [
        ({"local": IPv4Address("TCP", "127.0.0.2", 7777)}, b"http://127.0.0.2:7780"),
        ({"local": IPv6Address("TCP", "::1", 7777)}, b"http://[::1]:7780"),
        ({"local": IPv6Address("TCP", "::ffff:127.0.0.1", 7777)}, b"http://127.0.0.1:7780"),
        ({"web_url": "https://tavern.example"}, b"https://tavern.example"),
        ({"web_url": "https://tavern.example/"}, b"https://tavern.example"),
    ],
)
def test_the_first_sound_is_preceded_by_where_sounds_are(details, site):
    connection = agreed(**details)
    for _ in range(2):
        connection.output.data("Client.Media.Play", {"name": "turn.wav"})
    where = sub(201, b'Client.Media.Default {"url":"%b/sounds/"}' % site)
    assert connection.flushed() == where + sub(201, b'Client.Media.Play {"name":"turn.wav"}') * 2
