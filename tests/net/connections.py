"""A telnet connection with no socket and no application."""

from twisted.internet.task import Clock
from twisted.internet.testing import StringTransport

from moo.net.clock import ReactorClock
from moo.net.telnet.connection import TelnetConfig, TelnetConnection


def verbs(option):
    """WILL, WONT, DO and DONT."""
    return (bytes([255, verb, option]) for verb in range(251, 255))


def sub(option, payload):
    return bytes([255, 250, option]) + payload + bytes([255, 240])


class Transport(StringTransport):
    writes = 0
    aborted = False

    def write(self, data):
        self.writes += 1
        super().write(data)

    def abortConnection(self):
        self.aborted = True


class Connection:
    """A connection, with the application's end of it played by this class."""

    def __init__(self, peer=None, refuse=False, local=None, web_url=None, through=None):
        self.refuse = refuse
        self.heard = []
        self.clock = Clock()
        self.transport = Transport(hostAddress=local, peerAddress=peer)
        self.listing = {"NAME": "Tavern MOO", "PLAYERS": 0}
        clock = ReactorClock(self.clock)
        config = TelnetConfig(
            self.connect, clock, 100, lambda _: None, self.listing.copy, web_url, 7780
        )
        self.output = TelnetConnection(config)
        self._outermost = through(lambda: self.output)() if through else self.output
        self._outermost.makeConnection(self.transport)
        self.greeting = self.sent()

    def sent(self):
        data = self.transport.value()
        self.transport.clear()
        return data

    def flushed(self):
        self.output.flush()
        return self.sent()

    def answer_to(self, data):
        self._outermost.dataReceived(data)
        return self.sent()

    def shown(self, text):
        self.output.line(text)
        return self.flushed().decode().removesuffix("\r\n")

    def connect(self, output, address):
        self.address = address
        output.line("Full." if self.refuse else "Welcome.")
        output.close() if self.refuse else output.flush()
        return self

    def received(self, line):
        self.heard.append(line)
        if line == "quit":
            self.output.close()

    def log_in(self, name, password):
        self.heard.append((name, password))

    def received_too_much(self):
        self.heard.append("<too much>")

    def want_data(self, wanted):
        self.heard.append(f"<data {wanted}>")

    def input_ended(self):
        self.heard.append("<ended>")

    def lost(self):
        self.heard.append("<lost>")


def negotiating(**details):
    """A connection whose client has shown that it speaks telnet, and has agreed to nothing."""
    connection = Connection(**details)
    connection.answer_to(b"\xff\xfe\x03")
    return connection
