"""One telnet client: its bytes become lines for the application, and back."""

from collections.abc import Callable
from typing import Any

from attrs import frozen
from twisted.internet.interfaces import IHalfCloseableProtocol
from twisted.internet.protocol import Protocol
from zope.interface import implementer  # type: ignore[import-untyped]

from moo.app.application import Application
from moo.app.ports import ClientInput, ClientOutput, Clock
from moo.model.rate_limit import RateLimit
from moo.model.settings import Settings
from moo.net.bounded_writer import BoundedWriter
from moo.net.eager_transport import EagerTransport
from moo.net.read_throttle import BYTES_PER_MESSAGE, ReadThrottle
from moo.net.sockets import address_of, place
from moo.net.telnet import mssp
from moo.net.telnet.codes import END_OF_RECORD, EOR, GMCP, GO_AHEAD, MSP
from moo.net.telnet.decoder import (
    Decoder,
    ListingRequest,
    Overlong,
    Request,
    Subnegotiation,
    WebRequest,
)
from moo.net.telnet.gmcp import Gmcp
from moo.net.telnet.mssp import Listing
from moo.net.telnet.negotiation import OPENING, Negotiation
from moo.net.telnet.transliteration import transliterated


@frozen
class TelnetConfig:
    connect: Callable[[ClientOutput, str], ClientInput]
    clock: Clock
    most_unsent: int
    input_rate_limit: Callable[[str], RateLimit | None]
    listing: Listing
    web_url: str | None
    web_port: int

    def sounds_url(self, address: str) -> str:
        """For a client that reached the server at this address."""
        site = self.web_url or f"http://{place(address, self.web_port)}"
        return f"{site.removesuffix('/')}/sounds/"


@frozen
class SavedTelnet:
    """What outlasts a restart. See `moo.restart.handover` before changing any of it."""

    decoder: Decoder
    negotiation: Negotiation
    unsent: bytes


@implementer(IHalfCloseableProtocol)
class TelnetConnection(Protocol):
    transport: Any

    def __init__(self, config: TelnetConfig, saved: SavedTelnet | None = None) -> None:
        saved = saved or SavedTelnet(Decoder(), Negotiation(), OPENING)
        self._config = config
        self._decoder = saved.decoder
        self._negotiation = saved.negotiation
        self._gmcp: Gmcp | None = None
        self._unflushed = [saved.unsent]

    @property
    def can_be_saved(self) -> bool:
        """Not behind TLS, whose state cannot be got out of OpenSSL."""
        return isinstance(self.transport, EagerTransport) and self._writer.open

    def save(self) -> SavedTelnet:
        unsent = b"".join([self.transport.unsent(), *self._unflushed])
        return SavedTelnet(self._decoder, self._negotiation, unsent)

    def release(self) -> None:
        """From now on nothing reads, writes or closes the socket."""
        self._throttle.lost()
        self._writer.lost()
        self.transport.stopReading()
        self.transport.stopWriting()

    # What Twisted calls.

    def connectionMade(self) -> None:
        config, address = self._config, address_of(self.transport.getPeer())
        self._writer = BoundedWriter(self.transport, config.clock, config.most_unsent)
        self._throttle = ReadThrottle(
            self.transport, config.clock, config.input_rate_limit(address)
        )
        self._client = config.connect(self, address)
        self._follow_gmcp()

    def dataReceived(self, data: bytes) -> None:
        if self._decoder.ignores(data):
            # Cheap, so that someone who pastes a whole file soon hears that it was too long.
            self._throttle.took(0, pieces=1)
            return
        events = self._decoder.feed(data)
        self._throttle.took(len(data), len(events))
        for event in events:
            if not self._writer.open:
                return
            if isinstance(event, str):
                self._client.received(event)
            elif isinstance(event, Request):
                self._negotiate(event)
            elif isinstance(event, Subnegotiation):
                self._subnegotiate(event)
            elif isinstance(event, Overlong):
                self._client.received_too_much()
            elif isinstance(event, ListingRequest):
                self._writer.write(mssp.as_lines(self._config.listing))
            elif isinstance(event, WebRequest):
                self.close()

    def readConnectionLost(self) -> None:
        # An unfinished line is left unsaid: "pay Bo 10" may be the start of "pay Bo 100".
        if self._writer.open:
            self._client.input_ended()

    def writeConnectionLost(self) -> None:
        """Never called, because the server does not half-close."""

    def connectionLost(self, reason: Any = None) -> None:
        self._throttle.lost()
        self._writer.lost()
        self._client.lost()

    # Answers do not go by `flush`, which would let out lines that are being held back.

    def _negotiate(self, request: Request) -> None:
        self._throttle.took(BYTES_PER_MESSAGE)
        self._writer.write(self._negotiation.answer(request, self._config.listing))
        self._follow_gmcp()

    def _follow_gmcp(self) -> None:
        wanted = GMCP in self._negotiation.agreed
        if wanted != (self._gmcp is not None):
            self._gmcp = Gmcp(self._client, self._sounds_url()) if wanted else None
            self._client.want_data(wanted)

    def _subnegotiate(self, message: Subnegotiation) -> None:
        self._throttle.took(BYTES_PER_MESSAGE)
        if message.option != GMCP:
            self._writer.write(self._negotiation.hear(message))
        elif self._gmcp is not None:
            self._writer.write(self._gmcp.hear(message.payload))

    def _sounds_url(self) -> str:
        return self._config.sounds_url(address_of(self.transport.getHost()))

    # What the application calls.

    def line(self, text: str) -> None:
        if not (text.isascii() or self._negotiation.utf8 or self._decoder.saw_utf8):
            text = transliterated(text)
        # UTF-8 has no byte FF, so no text can be taken for a telnet command.
        self._unflushed.append(text.encode() + b"\r\n")

    def prompt(self, text: str) -> None:
        self.line(text)
        self._unflushed.append(END_OF_RECORD if EOR in self._negotiation.agreed else GO_AHEAD)

    def data(self, package: str, payload: object) -> None:
        if self._gmcp is not None:
            self._unflushed.append(self._gmcp.say(package, payload))

    def takes_sounds(self) -> bool:
        return self._gmcp is not None or MSP in self._negotiation.agreed

    def sound(self, file: str, msp: bool) -> None:
        if self._gmcp is not None and not msp:
            self.data("Client.Media.Play", {"name": file, "type": "sound"})
        elif msp or MSP in self._negotiation.agreed:
            self.line(f"!!SOUND({file} U={self._sounds_url()})")

    def hide_input(self, hidden: bool) -> None:
        self._unflushed.append(self._negotiation.hide_input(hidden))

    def flush(self) -> None:
        output = b"".join(self._unflushed)
        self._unflushed.clear()
        self._writer.write(output)

    def close(self) -> None:
        self.hide_input(False)
        self.flush()
        self._writer.close()


def telnet_config(
    app: Application, settings: Settings, clock: Clock, listing: Listing, web_port: int
) -> TelnetConfig:
    most_unsent = settings.limits.unsent_kib * 1024
    rate_limit = app.address_limits.input_rate_limit
    return TelnetConfig(
        app.connect, clock, most_unsent, rate_limit, listing, settings.web.url, web_port
    )
