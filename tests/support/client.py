"""A blocking telnet client that takes GMCP and UTF-8, and knows by SUFFIX when a reply is whole."""

import json
import re
import socket
import ssl
from collections.abc import Callable
from typing import Any, Self

PASSWORD = "correct horse"
PATIENCE = 30  # Seconds. Only a failing test waits this long.
SUFFIX = "-- end of reply --"

_DO_GMCP = b"\xff\xfd\xc9"
_TAKES_UTF8 = b"\xff\xfb\x18\xff\xfa\x18\x00MTTS 4\xff\xf0"
# Written apart from the server's codec, so that the two cannot share a mistake.
_PIECE = re.compile(
    rb"(?P<line>[^\xff\r\n]*)\r\n"
    rb"|\xff\xfa\xc9(?P<package>\S+) (?P<json>[^\xff]*)\xff\xf0"
    rb"|\xff\xfa[^\xc9][^\xff]*\xff\xf0|\xff[\xfb-\xfe].|\xff[\xef\xf9]",
    re.DOTALL,
)


class Client:
    def __init__(self, port: int, tls: ssl.SSLContext | None = None) -> None:
        self.name = ""
        self.heard: list[str] = []
        self.latest: dict[str, Any] = {}  # The last GMCP message of each package.
        self._unread = b""
        self._socket = socket.create_connection(("127.0.0.1", port), timeout=PATIENCE)
        self._socket.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        if tls is not None:
            self._socket = tls.wrap_socket(self._socket, server_hostname="localhost")
        self._socket.sendall(_DO_GMCP + _TAKES_UTF8)

    @property
    def state(self) -> Any:
        return self.latest.get("Table.State")

    @property
    def credits(self) -> Any:
        return self.latest["Char.Vitals"]["credits"]

    def log_in(self, name: str, *lines: str) -> Self:
        """Send the lines that log in, and read all that a login brings."""
        self.name = name
        self.send(*lines, f"SUFFIX {SUFFIX}")
        self.type("credits")
        return self

    def send(self, *lines: str | bytes) -> None:
        raw = (line.encode() if isinstance(line, str) else line for line in lines)
        self._socket.sendall(b"".join(line + b"\r\n" for line in raw))

    def send_data(self, package: str, payload: object) -> None:
        self._socket.sendall(
            b"\xff\xfa\xc9%b\xff\xf0" % f"{package} {json.dumps(payload)}".encode()
        )

    def type(self, line: str | bytes) -> list[str]:
        """The lines up to the end of the reply, starting with any that were not yet read."""
        before = len(self.heard)
        self.send(line)
        self.read_until(lambda: SUFFIX in self.heard[before:])
        self.heard.pop()
        return self.heard[before:]

    def read_until(self, done: Callable[[], object]) -> None:
        try:
            while not done():
                if not self._read_piece():
                    raise ConnectionError("The server hung up.")
        except OSError as error:
            error.add_note(f"{self.name or 'The client'} last heard {self.heard[-5:]}")
            raise

    def read_to_end(self) -> list[str]:
        """What comes before the server hangs up."""
        before = len(self.heard)
        while self._read_piece():
            pass
        return self.heard[before:]

    def close(self) -> None:
        self._socket.close()

    def _read_piece(self) -> bool:
        while (piece := _PIECE.match(self._unread)) is None:
            if not (more := self._socket.recv(65536)):
                assert not self._unread, f"The server ended with {self._unread!r}"
                return False
            self._unread += more
        self._unread = self._unread[piece.end() :]
        if piece["line"] is not None:
            self.heard.append(piece["line"].decode())
        elif piece["package"]:
            self.latest[piece["package"].decode()] = json.loads(piece["json"])
        return True
