"""What the browser client does on the wire, with a cookie jar of its own."""

import json
from http.cookies import SimpleCookie
from itertools import count
from urllib.parse import urlencode

from tests.support.tavern import PASSWORD
from tests.web.wire import head, lines

ORIGIN = "http://localhost:7780"
_ids = count()


class Tab:
    def __init__(self, site, cookie="", peer="127.0.0.1"):
        self.site, self.cookie, self.peer = site, cookie, peer
        self.id = next(_ids)
        self.headers = {"Origin": ORIGIN, "Accept": "application/json"}
        self.items = []  # All that its latest socket has been sent.

    def post(self, action, wait=0, **fields):
        """The answer if it is JSON, or else None. `response` has the rest."""
        body = urlencode(fields | {"page": self.id}).encode()
        headers = {**self.headers, "Cookie": self.cookie, "Content-Length": len(body)}
        wire = self.site.connect(self.peer).send(head(f"/account/{action}", headers, "POST") + body)
        self.site.clock.advance(wait)
        wire.drop()
        self.response = wire.response()
        for name, morsel in SimpleCookie(self.response.getheader("Set-Cookie", "")).items():
            self.cookie = f"{name}={morsel.value}" if morsel.value else ""
        is_json = self.response.getheader("Content-Type") == "application/json"
        return json.loads(self.response.body) if is_json else None

    def connect(self, flags=""):
        headers = {**self.headers, "Cookie": self.cookie}
        self.wire = self.site.connect(self.peer).upgrade(headers, path=f"/ws?page={self.id}{flags}")
        self.items = list(self.wire.greeting) if self.wire.status == 101 else []
        return self

    def create(self, name):
        assert not self.post("create", name=name, new=PASSWORD, again=PASSWORD)["problem"]
        return self.connect("&new=1")

    def sign_in(self, name, password=PASSWORD):
        assert not self.post("sign-in", name=name, password=password)["problem"]
        return self.connect()

    def come_back(self, flags=""):
        self.post("renew")
        return self.connect(flags)

    def type(self, text, seen=None, typed=False):
        line = {"text": text, "number": len(self.items), "seen": seen, "typed": typed}
        items = self.wire.type(json.dumps(line))
        self.items += items
        return lines(items)

    def ping(self):
        self.items += self.wire.type("")

    def latest(self, package):
        self.items += self.wire.read() if self.wire.status == 101 else []
        sent = [item["data"] for item in self.items if item.get("package") == package]
        return sent[-1] if sent else None

    @property
    def name(self):
        """Who it plays as, if it is connected."""
        status = self.latest("Char.Status")
        return status["name"] if status and not self.wire.closed else None
