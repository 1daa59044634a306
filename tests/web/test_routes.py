import pytest

from moo.web import sounds
from moo.web.site import STATIC
from tests.web.wire import head


def test_the_client_and_each_of_its_files_are_served_as_what_they_are(site):
    kinds = {".html": "text/html", ".css": "text/css", ".js": "text/javascript"}
    client = site.get("/?from=a-friend").body
    assert b"<title>Tavern MOO</title>" in client
    for path in STATIC.iterdir():
        response = site.get(f"/static/{path.name}")
        assert response.body == (client if path.name == "index.html" else path.read_bytes())
        assert response.headers.get_content_type() == kinds.get(path.suffix, "image/svg+xml")


def test_every_page_has_the_servers_name_and_contact_as_mere_text(open_site):
    site = open_site(server={"name": "Bo's <b>$name</b> & Grill", "contact": "<i>@example.org"})
    for path in ("/", "/help/", "/help/basics/connect", "/nowhere"):
        page = site.get(path).body.decode()
        assert page.count("&lt;b&gt;$name&lt;/b&gt; &amp; Grill") == 2
        assert "To reach the operator: &lt;i&gt;@example.org<" in page
        assert "Tavern MOO" not in page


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


@pytest.mark.parametrize(
    "headers",
    [
        {"Range": "bytes=999999-"},
        {"Range": "bytes=0-1,4-5"},
        {"Range": "bytes=0-" + "9" * 5000},
        {"Range": "\xff", "If-None-Match": "\xff"},
        {"Range": "bytes=0-1", "If-Range": '"older"'},
        {"Range": "bytes=0-1", "If-Range": f"Mon, 01 Jan {10**30} 00:00:00 GMT"},
    ],
)
def test_a_range_that_cannot_be_met_gets_the_whole_file(site, headers):
    response = site.get("/sounds/dice.wav", headers)
    assert (response.status, response.body) == (200, sounds.wav("dice"))


def test_no_part_is_sent_of_a_file_that_the_browser_has(site):
    tag = site.get("/sounds/dice.wav").headers["ETag"]
    assert site.get("/sounds/dice.wav", {"Range": "bytes=0-1", "If-None-Match": tag}).status == 304
    assert site.get("/sounds/dice.wav", {"Range": "bytes=0-1", "If-Range": tag}).status == 206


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


def test_every_kind_of_response_carries_the_policy(site):
    for path in ("/", "/help/", "/help", "/nowhere", "/healthz", "/ws", "/static/icon.svg"):
        headers = site.get(path).headers
        policy = dict(rule.split(" ", 1) for rule in headers["Content-Security-Policy"].split("; "))
        assert set(policy.values()) == {"'none'", "'self'"}
        assert policy["default-src"] == policy["frame-ancestors"] == policy["base-uri"] == "'none'"
        assert headers["X-Content-Type-Options"] == "nosniff"
        assert headers["Referrer-Policy"] in ("no-referrer", "same-origin")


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


@pytest.mark.parametrize("start", [b"", b"\r\n"])
@pytest.mark.parametrize("piece", [1, 100])
def test_a_bare_probe_with_no_host_is_answered_however_it_arrives(site, start, piece):
    wire, probe = site.connect(), start + b"GET /healthz HTTP/1.1\r\n\r\n"
    for at in range(0, len(probe), piece):
        wire.send(probe[at : at + piece])
    assert wire.response("GET").status == 200
