"""The first stage of decoding: telnet's commands, taken out from among the data."""

import re
from collections.abc import Iterator

from moo.net.telnet.codes import DO, DONT, IAC, SB, SE, WILL, WONT
from moo.net.telnet.events import Request, Subnegotiation

LONGEST_SUBNEGOTIATION = 8192

# A run of data, or one whole command. Only a command cut off by the packet's end fails to match.
_TOKEN = re.compile(rb"[^\xff]+|\xff[\xfb-\xfe].|\xff[^\xfb-\xfe]", re.DOTALL)


class CommandStripper:
    __slots__ = ("_cut_off", "_subnegotiation")

    def __init__(self) -> None:
        self._cut_off = b""
        self._subnegotiation: bytes | None = None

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
