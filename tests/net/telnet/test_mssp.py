import cattrs
import pytest

from moo.model.settings import Settings
from moo.net.telnet import mssp
from tests.net.connections import Connection


def test_the_listing_has_what_the_operator_has_set_and_nothing_blank(tavern):
    def facts(tls_port=None, **sections):
        settings = cattrs.structure(sections, Settings)
        return mssp.listing(tavern.app, settings, "Tavern MOO 1.0", 7777, tls_port)()

    assert not {"CONTACT", "WEBSITE", "TLS"} & facts().keys()
    server = {"name": "The Comet", "contact": "host@tavern.example"}
    assert facts(7778, server=server, web={"url": "https://tavern.example/"}).items() >= {
        ("NAME", "The Comet"),
        ("CODEBASE", "Tavern MOO 1.0"),
        ("CONTACT", "host@tavern.example"),
        ("WEBSITE", "https://tavern.example/"),
        ("PORT", 7777),
        ("TLS", 7778),
    }


@pytest.mark.parametrize("request_", [b"MSSP-REQUEST\r\n", b"\r\n mssp-request \n"])
def test_a_crawler_that_speaks_no_telnet_gets_the_listing_as_lines(request_):
    assert Connection().answer_to(request_) == (
        b"\r\nMSSP-REPLY-START\r\nNAME\tTavern MOO\r\nPLAYERS\t0\r\nMSSP-REPLY-END\r\n"
    )


def test_later_on_those_words_are_an_ordinary_line_which_may_be_a_password():
    connection = Connection()
    assert connection.answer_to(b"connect Ada\r\nMSSP-REQUEST\r\n") == b""
    assert connection.heard == ["connect Ada", "MSSP-REQUEST"]
