"""The addresses here are only labels on in-memory transports."""

import pytest

from moo.app.login import banner
from moo.model.settings import Server
from moo.web.http.admission import BROWSER_CONNECTIONS
from tests.web.wire import lines

ADA, BO, PROXY = "192.0.2.1", "192.0.2.2", "10.0.0.1"
PROXIED = {"proxies": ["10.0.0.0/8"]}
PUBLIC = {"url": "https://Tavern.example:443/"}


def is_let_in(wire):
    return wire.status == 101 and lines(wire.greeting) == banner(Server())


@pytest.mark.parametrize(
    ("web", "host", "origin", "status"),
    [
        ({}, "localhost:7780", "http://localhost:7780", 101),
        ({}, "127.0.0.1:7780", "http://127.0.0.1:7780", 101),
        ({}, "[::1]:7780", "http://[::1]:7780", 101),
        ({}, "localhost:7780", "http://localhost:8000", 403),
        ({}, "localhost:7780", "http://other.example", 403),
        ({}, "localhost:7780", "null", 403),
        ({}, "localhost:7780", "", 403),
        ({}, "rebound.example:7780", "http://rebound.example:7780", 403),
        ({"proxies": ["127.0.0.1"]}, "tavern.example", "https://tavern.example", 101),
        ({"proxies": ["127.0.0.1"]}, "tavern.example", "https://other.example", 403),
        (PUBLIC, "127.0.0.1:7780", "https://tavern.example", 101),
        (PUBLIC, "127.0.0.1:7780", "http://tavern.example", 403),
        (PUBLIC, "127.0.0.1:7780", "https://tavern.example.other.example", 403),
    ],
)
def test_only_our_own_pages_may_open_a_websocket(open_site, web, host, origin, status):
    assert open_site(web=web).websocket({"Host": host, "Origin": origin}).status == status


def test_a_server_on_a_network_answers_to_any_of_its_names(site):
    headers = {"Host": "tavern.example:7780", "Origin": "http://tavern.example:7780"}
    assert is_let_in(site.websocket(headers, peer=ADA, local=BO))


def test_a_browsers_connections_take_one_place_and_each_further_one_its_own(open_site):
    site = open_site(limits={"connections_per_address": 2})
    for _ in range(2):
        wires = [site.connect(ADA) for _ in range(BROWSER_CONNECTIONS + 1)]
        assert not any(wire.closed for wire in wires)
        assert site.get("/healthz", peer=ADA).status == 429
        assert site.tavern.visitor(address=ADA).output.closed
        assert site.get("/healthz", peer=BO).status == 200
        for wire in wires:
            wire.drop()


def test_a_websocket_takes_one_place_until_it_ends(open_site):
    site = open_site(limits={"connections_per_address": 1})
    for _ in range(2):
        wire = site.websocket(peer=ADA)
        assert is_let_in(wire)
        assert site.get("/healthz", peer=ADA).status == 429
        wire.drop()


def test_a_proxy_is_held_only_to_the_total(open_site):
    site = open_site(limits={"connections_per_address": 1, "connections": 20}, web=PROXIED)
    assert [site.connect(PROXY).closed for _ in range(21)] == [False] * 20 + [True]


def test_behind_a_proxy_each_client_is_limited_by_its_own_address(open_site):
    site = open_site(limits={"connections_per_address": 1}, web=PROXIED)
    assert is_let_in(site.websocket({"X-Forwarded-For": ADA}, peer=PROXY))
    for hops in (ADA, f"{BO}, {ADA}", f"junk,{ADA}:4711, 10.0.0.2", f"[::ffff:{ADA}]:1"):
        assert not is_let_in(site.websocket({"X-Forwarded-For": hops}, peer=PROXY))
        assert site.get("/healthz", {"X-Forwarded-For": hops}, peer=PROXY).status == 429
    assert site.get("/healthz", {"X-Forwarded-For": f"{BO}, junk"}, peer=PROXY).status == 400
    assert is_let_in(site.websocket({"X-Forwarded-For": BO}, peer=PROXY))


def test_a_forwarded_address_from_anyone_else_is_ignored(open_site):
    site = open_site(limits={"connections_per_address": 1}, web=PROXIED)
    assert is_let_in(site.websocket({"X-Forwarded-For": BO}, peer=ADA))
    assert site.get("/healthz", peer=BO).status == 200
    assert site.get("/healthz", peer=ADA).status == 429
