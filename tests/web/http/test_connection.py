import pytest
from twisted.internet.defer import Deferred

from moo.web.http.codec import LONGEST_HEAD
from moo.web.http.connection import REQUEST_SECONDS
from moo.web.http.messages import Response, Route
from tests.web.wire import head

ECHO = Route(lambda request: Response(200, request.body, {"Set-Cookie": "a=b"}), ("POST",), 8)


@pytest.mark.parametrize(
    ("sent", "status"),
    [
        (head("/", {"Content-Length": 10**12}, "POST"), 405),
        (head("/", {"Content-Length": 10**12, "Expect": "100-continue"}), 413),
        (head("/", {"Transfer-Encoding": "chunked"}), 413),
        (head("/", {"Content-Length": "9" * 5000}), 400),
        (head("/", {"Bad Name": "x", "Good": "y"}), 400),
        (head("/\xa3"), 400),
        (head("http://[/"), 400),
        (head("http://[/", method="HEAD"), 400),
        (b"connect Ada secret\r\n\r\n", 400),
        (b"\n\n", 400),
        (b"\x16\x03\x01\x02\x00", 400),
        (b"GET /" + b"a" * LONGEST_HEAD, 414),
        (head("/", {"Cookie": "a" * LONGEST_HEAD}), 431),
    ],
    ids=lambda value: value if isinstance(value, int) else "",
)
def test_a_bad_request_is_refused_without_waiting_for_more(site, sent, status):
    wire = site.connect().send(sent)
    assert wire.transport.value().startswith(b"HTTP/1.1 %d " % status)
    assert wire.transport.value().count(b"HTTP/1.1") == 1
    assert wire.response("HEAD").headers["X-Content-Type-Options"] == "nosniff"
    assert wire.closed


def test_a_request_may_come_a_byte_at_a_time(site):
    wire = site.connect()
    for byte in head("/healthz"):
        wire.send(bytes([byte]))
    assert wire.response().status == 200


def test_pipelined_requests_get_one_response(site):
    wire = site.connect().send(head("/healthz") * 100)
    assert wire.transport.value().count(b"HTTP/1.1") == 1
    assert (wire.response().headers["Connection"], wire.closed) == ("close", True)


def test_idle_and_slow_requests_share_one_deadline(site):
    idle, slow = site.connect(), site.connect()
    for _ in range(REQUEST_SECONDS):
        assert not (idle.closed or slow.closed)
        slow.send(b"G")
        site.clock.advance(1)
    assert idle.closed and slow.closed


def test_a_client_that_never_takes_its_response_is_cut_off(site):
    wire = site.connect().send(head("/help/"))
    assert not wire.transport.disconnected
    site.clock.advance(5)
    assert wire.transport.disconnected


def test_the_longest_head_is_served_and_one_byte_more_is_not(site):
    room = LONGEST_HEAD - len(head("/healthz", {"Cookie": ""}))
    assert site.get("/healthz", {"Cookie": "a" * room}).status == 200
    assert site.get("/healthz", {"Cookie": "a" * (room + 1)}).status == 431


def test_a_fault_in_a_page_is_logged_and_not_shown(open_site, caplog):
    response = open_site(route=Route(lambda _: 1 / 0)).get("/")
    assert response.status == 500
    assert b"ZeroDivisionError" not in response.body
    assert "ZeroDivisionError" in caplog.text
    caplog.clear()


def test_a_route_may_take_a_body_and_set_a_cookie(open_site):
    wire = open_site(route=ECHO).connect().send(head("/", {"Content-Length": 8}, "POST") + b"name")
    response = wire.send(b"=Ada and more").response()
    assert (response.body, response.headers["Set-Cookie"]) == (b"name=Ada", "a=b")


@pytest.mark.parametrize("framing", [{"Content-Length": 9}, {"Transfer-Encoding": "chunked"}])
def test_a_body_that_may_not_fit_is_refused_before_it_is_sent(open_site, framing):
    assert open_site(route=ECHO).get("/", framing, "POST").status == 413


def test_the_deadline_covers_the_body(open_site):
    site = open_site(route=ECHO)
    wire = site.connect().send(head("/", {"Content-Length": 8}, "POST") + b"name")
    site.clock.advance(REQUEST_SECONDS)
    assert (wire.closed, wire.transport.value()) == (True, b"")


def test_a_route_may_answer_later_and_is_asked_once(open_site):
    asked = []
    site = open_site(route=Route(lambda _: asked.append(Deferred()) or asked[-1]))
    wire = site.connect().send(head("/")).send(head("/"))
    [answer] = asked
    answer.callback(Response.text(200, "Done."))
    assert wire.response().body == b"Done.\n"
