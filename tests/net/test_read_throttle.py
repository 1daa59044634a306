import cattrs
import pytest
from twisted.internet.address import IPv4Address
from twisted.internet.testing import StringTransport
from wsproto.events import TextMessage

from moo.model.settings import Settings
from moo.net.telnet.connection import TelnetConnection, telnet_config
from tests.web.wire import Site

STRANGER, EXEMPT = "192.0.2.1", "127.0.0.1"


@pytest.fixture
def site(tmp_path):
    site = Site(tmp_path)
    yield site
    site.tavern.disk.close()


def connect(site, address):
    settings = cattrs.structure(site.tavern.sections, Settings)
    connection = TelnetConnection(telnet_config(site.tavern.app, settings, site.clock, dict, 7780))
    connection.makeConnection(StringTransport(peerAddress=IPv4Address("TCP", address, 2)))
    return connection


def is_read(connection):
    return connection.transport.producerState == "producing"


@pytest.mark.parametrize(
    "flood",
    [b"x" * 270_000, b"\n" * 9000, b"\xff\xfd\x63" * 1200],
    ids=["endless line", "empty lines", "negotiation"],
)
def test_a_flooder_is_not_read_for_a_while_unless_exempt(site, flood):
    flooder, exempt = connect(site, STRANGER), connect(site, EXEMPT)
    for connection in (flooder, exempt):
        connection.dataReceived(flood)
    assert (is_read(flooder), is_read(exempt)) == (False, True)
    site.clock.advance(10)
    assert is_read(flooder)


def test_a_megabyte_pasted_as_one_line_is_read_at_once_and_refused_once(site):
    paster = connect(site, STRANGER)
    for packet in [b"x" * 1024] * 1024 + [b"\r\n"]:
        paster.dataReceived(packet)
    assert is_read(paster)
    site.clock.advance()
    assert paster.transport.value().count(b"too long") == 1


def test_a_paste_that_fills_the_queue_is_read_at_once(site):
    paster = connect(site, STRANGER)
    paster.dataReceived((b"x" * 129 + b"\r\n") * 1000)
    assert is_read(paster)


@pytest.mark.parametrize("flood", [["\n" * 9000], ["x" * 60_000] * 5], ids=["lines", "bytes"])
def test_a_flooding_browser_is_not_read_for_a_while(site, flood):
    browser = site.websocket(peer=STRANGER)
    for message in flood:
        browser.emit(TextMessage(message))
    assert not is_read(browser)
    site.clock.advance(20)
    assert is_read(browser)
