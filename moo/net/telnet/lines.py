"""The second stage of decoding: data bytes, gathered into lines of safe text."""

import re
from codecs import BOM_UTF8

from moo.net.telnet.events import Event, Overlong, WebRequest
from moo.text.typed import safe, without_escapes

LONGEST_LINE = 4096

_END_OF_LINE = re.compile(rb"\r[\n\0]?|\n")
_ERASURE = re.compile("[\b\x7f]")
# Known by its start, because a web page can push the closing "HTTP/1.1" past the longest line.
_HTTP_REQUEST = re.compile(rb"[A-Z]+ (?:/|\* HTTP/|https?://|\S+:\d+ HTTP/)")
_MCP = "#$#"


class LineReader:
    __slots__ = ("_after_cr", "_first", "_unfinished", "saw_utf8")

    def __init__(self) -> None:
        self._unfinished = b""
        self._after_cr = False
        self._first = True
        self.saw_utf8 = False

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
            elif not (line := self._text_of(raw)).startswith(_MCP):
                events.append(line)
            self._first = False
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
