import pytest

from moo.web import sounds
from moo.web.http.connection import LONGEST_HEAD, REQUEST_SECONDS
from moo.web.site import STATIC
from tests.web.wire import head


def test_the_client_and_each_of_its_files_are_served_as_what_they_are(site):
    kinds = {".html": "text/html", ".css": "text/css", ".js": "text/javascript"}
    assert site.get("/?from=a-friend").body == (STATIC / "index.html").read_bytes()
    for path in STATIC.iterdir():
        response = site.get(f"/static/{path.name}")
        assert response.body == path.read_bytes()
        assert response.headers.get_content_type() == kinds.get(path.suffix, "image/svg+xml")


def test_a_file_that_the_browser_has_is_not_sent_again(site):
    tag = site.get("/static/help.css").headers["ETag"]
    assert site.get("/static/help.css", {"If-None-Match": f"W/{tag}"}).status == 304
    assert site.get("/static/base.css", {"If-None-Match": tag}).status == 200


def test_a_sound_comes_whole_or_in_the_part_asked_for(site):
    wav = sounds.wav("dice")
    whole = site.get("/sounds/dice.wav", {"Range": "bytes=9-1"})
    assert (whole.status, whole.headers["Content-Type"], whole.body) == (200, "audio/wav", wav)
    part = site.get("/sounds/dice.wav", {"Range": "bytes=0-1"})
    assert (part.status, part.body) == (206, wav[:2])
    assert part.headers["Content-Range"] == f"bytes 0-1/{len(wav)}"


def test_head_gives_the_length_and_no_body(site):
    wire = site.connect().send(head("/help/", method="HEAD"))
    assert wire.transport.value().endswith(b"\r\n\r\n")
    assert int(wire.response("HEAD").headers["Content-Length"]) == len(site.get("/help/").body)


def test_health_follows_the_disk(site, caplog):
    ada = site.tavern["Ada"]
    assert site.get("/healthz").status == 200
    site.tavern.disk.full = True
    ada.type("drop board")
    assert site.get("/healthz").status == 503
    caplog.clear()


def test_every_kind_of_reply_carries_the_policy(site):
    for path in ("/", "/help/", "/help", "/nowhere", "/healthz", "/ws", "/static/icon.svg"):
        headers = site.get(path).headers
        policy = dict(rule.split(" ", 1) for rule in headers["Content-Security-Policy"].split("; "))
        assert set(policy.values()) == {"'none'", "'self'"}
        assert policy["default-src"] == policy["frame-ancestors"] == policy["base-uri"] == "'none'"
        assert headers["X-Content-Type-Options"] == "nosniff"
        assert headers["Referrer-Policy"] == "no-referrer"


def test_no_path_leads_out_of_the_table(site):
    for path in (
        "/static/../site.py",
        "/static/%2e%2e%2fsite.py",
        "/static/",
        "/static/%00",
        "/help/../../setup.cfg",
        "/help/gadgets/pig/more",
        "/help/%ff%fe",
        "/sounds/nothing.wav",
        "//elsewhere.example/help",
    ):
        assert site.get(path).status == 404, path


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
        (b"connect Ada secret\r\n\r\n", 400),
        (b"\n\n", 400),
        (b"GET /" + b"a" * LONGEST_HEAD, 414),
        (head("/", {"Cookie": "a" * LONGEST_HEAD}), 431),
    ],
    ids=lambda value: value if isinstance(value, int) else "",
)
def test_a_bad_request_is_refused_without_waiting_for_more(site, sent, status):
    wire = site.connect().send(sent)
    assert wire.transport.value().startswith(b"HTTP/1.1 %d " % status)
    assert wire.transport.value().count(b"HTTP/1.1") == 1
    assert wire.closed


def test_a_request_may_come_a_byte_at_a_time(site):
    wire = site.connect()
    for byte in head("/healthz"):
        wire.send(bytes([byte]))
    assert wire.response().status == 200


def test_pipelined_requests_get_one_reply(site):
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


def test_a_client_that_never_takes_its_reply_is_cut_off(site):
    wire = site.connect().send(head("/help/"))
    assert not wire.transport.disconnected
    site.clock.advance(5)
    assert wire.transport.disconnected


def test_a_fault_in_a_page_is_logged_and_not_shown(site, monkeypatch, caplog):
    monkeypatch.setattr(sounds, "wav", lambda name: 1 / 0)
    response = site.get("/sounds/win.wav")
    assert response.status == 500
    assert b"ZeroDivisionError" not in response.body
    assert "ZeroDivisionError" in caplog.text
    caplog.clear()
