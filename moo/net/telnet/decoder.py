"""Bytes in, events out."""

from moo.net.telnet.commands import CommandStripper
from moo.net.telnet.events import Event
from moo.net.telnet.lines import LineReader


class Decoder:
    """Never raises, and gives the same events however the bytes are split."""

    __slots__ = ("_commands", "_lines")

    def __init__(self) -> None:
        self._commands = CommandStripper()
        self._lines = LineReader()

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
