"""Bytes in, events out: first telnet's commands are taken out, and then the lines are read."""

import re
from codecs import BOM_UTF8
from collections.abc import Iterator

from attrs import Factory, define, frozen

from moo.net.telnet.codes import DO, DONT, IAC, SB, SE, WILL, WONT
from moo.text.typed import LONGEST_LINE, safe, without_escapes

LONGEST_SUBNEGOTIATION = 8192
# A run of data, or one whole command. Only a command cut off by the packet's end fails to match.
_TOKEN = re.compile(rb"[^\xff]+|\xff[\xfb-\xfe].|\xff[^\xfb-\xfe]", re.DOTALL)
_END_OF_LINE = re.compile(rb"\r[\n\0]?|\n")
_ERASURE = re.compile("[\b\x7f]")
# Known by its start, because a web page can push the closing "HTTP/1.1" past the longest line.
_HTTP_REQUEST = re.compile(rb"[A-Z]+ (?:/|\* HTTP/|https?://|\S+:\d+ HTTP/)")


@frozen
class Request:
    """`WILL`, `WONT`, `DO` or `DONT`."""

    verb: int
    option: int


@frozen
class Subnegotiation:
    option: int
    payload: bytes


@frozen
class Overlong:
    """A line was too long, and all of it was dropped."""


@frozen
class WebRequest:
    """The client is speaking HTTP, so nothing that follows can be trusted."""


@frozen
class ListingRequest:
    """A crawler that speaks no telnet asks for MSSP."""


Event = str | Request | Subnegotiation | Overlong | WebRequest | ListingRequest


@define
class CommandStripper:
    _cut_off: bytes = b""
    _subnegotiation: bytes | None = None

    def is_all_data(self, packet: bytes) -> bool:
        """Whether `feed` would hand the packet back untouched."""
        return IAC not in packet and not self._cut_off and self._subnegotiation is None

    def feed(self, packet: bytes) -> Iterator[bytes | Request | Subnegotiation]:
        stream = self._cut_off + packet
        position = 0
        while match := _TOKEN.match(stream, position):
            position = match.end()
            token = match[0]
            if token[0] != IAC:
                yield from self._data(token)
            elif token[1] == IAC:
                yield from self._data(b"\xff")
            else:
                yield from self._command(token)
        self._cut_off = stream[position:]

    def _data(self, data: bytes) -> Iterator[bytes]:
        if self._subnegotiation is None:
            yield data
        else:
            # One byte past the limit is enough to remember that it was passed.
            self._subnegotiation = (self._subnegotiation + data)[: LONGEST_SUBNEGOTIATION + 1]

    def _command(self, token: bytes) -> Iterator[Request | Subnegotiation]:
        # Any command ends a subnegotiation, so that a forgotten SE does not silence the client.
        verb, body = token[1], self._subnegotiation
        self._subnegotiation = b"" if verb == SB else None
        if verb in (WILL, WONT, DO, DONT):
            yield Request(verb, token[2])
        elif verb == SE and body and len(body) <= LONGEST_SUBNEGOTIATION:
            yield Subnegotiation(body[0], body[1:])


@define
class LineReader:
    _unfinished: bytes = b""
    _after_cr: bool = False
    _first: bool = True
    saw_utf8: bool = False

    def ignores(self, data: bytes) -> bool:
        """Whether this is only more of a line that is already too long."""
        return len(self._unfinished) > LONGEST_LINE and b"\n" not in data and b"\r" not in data

    def feed(self, data: bytes) -> list[Event]:
        if not data:
            return []
        if self._after_cr and data[0] in b"\n\0":
            data = data[1:]
        self._after_cr = data[-1:] == b"\r"
        lines = _END_OF_LINE.split(self._unfinished + data)
        # One byte past the limit is enough to remember that it was passed.
        self._unfinished = lines.pop()[: LONGEST_LINE + 1]

        events: list[Event] = []
        for raw in lines:
            if self._first and _HTTP_REQUEST.match(raw, 0, LONGEST_LINE):
                events.append(WebRequest())
            elif len(raw) > LONGEST_LINE:
                events.append(Overlong())
            elif self._first and raw.strip().upper() == b"MSSP-REQUEST":
                events.append(ListingRequest())
            else:
                events.append(self._text_of(raw))
            self._first = self._first and not raw
        return events

    def _text_of(self, raw: bytes) -> str:
        try:
            text = raw.decode()
        except UnicodeDecodeError:
            text = from_cp1252(raw)
        else:
            if not text.isascii():
                self.saw_utf8 = True
        return text if text.isprintable() else _as_meant(text)


def from_cp1252(raw: bytes) -> str:
    # The five bytes that cp1252 leaves undefined are controls, which would go anyway.
    return raw.removeprefix(BOM_UTF8).decode("cp1252", errors="ignore")


def _as_meant(text: str) -> str:
    """What is left when escapes and controls have gone, and each erasure has taken a character."""
    line = ""
    for typed in _ERASURE.split(without_escapes(text)):
        line = line[:-1] + safe(typed)
    return line


@define
class Decoder:
    """Never raises, and gives the same events however the bytes are split."""

    _commands: CommandStripper = Factory(CommandStripper)
    _lines: LineReader = Factory(LineReader)

    @property
    def saw_utf8(self) -> bool:
        """Whether a line has held something beyond ASCII, and been valid UTF-8."""
        return self._lines.saw_utf8

    def ignores(self, packet: bytes) -> bool:
        """Whether feeding it would change nothing."""
        return self._lines.ignores(packet) and self._commands.is_all_data(packet)

    def feed(self, packet: bytes) -> list[Event]:
        if self._commands.is_all_data(packet):
            return self._lines.feed(packet)
        events: list[Event] = []
        for piece in self._commands.feed(packet):
            events += self._lines.feed(piece) if isinstance(piece, bytes) else [piece]
        return events
