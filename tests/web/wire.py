"""The web service on in-memory transports, spoken to byte by byte."""

import http.client
import io
import json
from functools import partial
from html.parser import HTMLParser
from types import SimpleNamespace

import cattrs
from twisted.internet.address import IPv4Address
from twisted.internet.testing import StringTransport
from wsproto import Connection, ConnectionType
from wsproto.events import CloseConnection, Ping, TextMessage

from moo.model.settings import Settings
from moo.web.site import web_service
from tests.support.tavern import Tavern

HANDSHAKE = {
    "Connection": "keep-alive, Upgrade",
    "Upgrade": "websocket",
    "Sec-WebSocket-Version": "13",
    "Sec-WebSocket-Key": "dGhlIHNhbXBsZSBub25jZQ==",
}


def head(path, headers=None, method="GET"):
    headers = {"Host": "localhost:7780", **(headers or {})}
    lines = [f"{method} {path} HTTP/1.1", *(f"{name}: {value}" for name, value in headers.items())]
    return "\r\n".join([*lines, "", ""]).encode("latin-1")


class Site:
    def __init__(self, folder, route=None, **sections):
        """With a `route`, that is what every path leads to."""
        self.tavern = Tavern(folder, **sections)
        self.clock = self.tavern.clock
        self._serve()
        if route is not None:
            self.service = partial(self.service, router=lambda _: route)

    def _serve(self):
        settings = cattrs.structure(self.tavern.sections, Settings)
        self.service = web_service(self.tavern.app, settings, self.clock)

    def restart(self):
        self.tavern.restart()
        self._serve()

    def connect(self, peer="127.0.0.1", local="127.0.0.1"):
        return Wire(self, peer, local)

    def get(self, path, headers=None, method="GET", **where):
        wire = self.connect(**where).send(head(path, headers, method))
        wire.drop()
        return wire.response(method)

    def websocket(self, headers=None, **where):
        return self.connect(**where).upgrade(headers)


class Wire:
    def __init__(self, site, peer, local):
        self._clock = site.clock
        self.transport = StringTransport(IPv4Address("TCP", local, 1), IPv4Address("TCP", peer, 2))
        self._protocol = site.service()
        self._protocol.makeConnection(self.transport)
        self.frames = Connection(ConnectionType.CLIENT)
        self.messages, self.pings, self.close_code = [], 0, None

    @property
    def closed(self):
        return self.transport.disconnecting

    def send(self, data):
        self._protocol.dataReceived(data)
        self._clock.advance()
        return self

    def drop(self):
        self._protocol.connectionLost(None)
        self._clock.advance()

    def response(self, method="GET"):
        source = SimpleNamespace(makefile=lambda _: io.BytesIO(self.transport.value()))
        response = http.client.HTTPResponse(source, method=method)
        response.begin()
        response.body = response.read()
        return response

    def upgrade(self, headers=None, then=b"", path="/ws"):
        self.send(head(path, HANDSHAKE | (headers or {})) + then)
        self.status = self.response().status
        if self.status == 101:
            frames = self.transport.value().partition(b"\r\n\r\n")[2]
            self.transport.clear()
            self.transport.write(frames)
            self.greeting = self.read()
        return self

    def emit(self, *events):
        return self.send(b"".join(map(self.frames.send, events)))

    def type(self, text):
        return self.emit(TextMessage(text)).read()

    def read(self):
        """The items of all the messages that have come since the last call."""
        before = len(self.messages)
        self.frames.receive_data(self.transport.value())
        self.transport.clear()
        for event in self.frames.events():
            if isinstance(event, TextMessage):
                self.messages.append(json.loads(event.data))
            elif isinstance(event, CloseConnection):
                self.close_code = event.code
            self.pings += isinstance(event, Ping)
        return [item for message in self.messages[before:] for item in message]


def lines(items):
    return [item["line"] for item in items if "line" in item]


class Page(HTMLParser):
    def __init__(self, response):
        super().__init__()
        self.elements, self._open = [], []
        self.feed(response.body.decode())

    def handle_starttag(self, tag, attributes):
        self.elements.append({"tag": tag, "text": "", **dict(attributes)})
        self._open.append(self.elements[-1])

    def handle_endtag(self, tag):
        assert self._open.pop()["tag"] == tag

    def handle_data(self, data):
        for element in self._open:
            element["text"] += data

    def all(self, tag, what="text"):
        return [element.get(what) for element in self.elements if element["tag"] == tag]

    @property
    def links(self):
        return dict(zip(self.all("a"), self.all("a", "href"), strict=True))
