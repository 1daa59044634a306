"""How many clients the system can hold, and what those who come after them are told."""

import sys
from typing import Any, ClassVar

from twisted.internet.protocol import Protocol
from twisted.internet.selectreactor import SelectReactor

from moo.app.address_limits import FULL
from moo.net.bounded_writer import CLOSING_SECONDS
from moo.net.eager_transport import EagerTransport

SELECT_LIMIT = 512  # Python's on Windows, the lowest. Past it the reactor would spin for good.
OWN_FILES = 32  # Left for the database, the listening sockets and the like.
REFUSALS_AT_ONCE = 30
# A socket that is closed before its input is read is reset, and the client may lose the words.
LINGER_SECONDS = 0.5

_FULL = f"{FULL}\r\n".encode()


def most_sockets(reactor: object) -> int:
    """For clients on all ports together, counting those who are being refused."""
    limits = [SELECT_LIMIT] if isinstance(reactor, SelectReactor) else []
    if sys.platform != "win32":
        import resource

        limits.append(resource.getrlimit(resource.RLIMIT_NOFILE)[0])
    return min(limits) - OWN_FILES


class CountedTransport(EagerTransport):
    """The system's limits are on the process, so there is one count."""

    all_open: ClassVar[set["CountedTransport"]] = set()

    def __init__(self, *arguments: Any) -> None:
        super().__init__(*arguments)
        self.all_open.add(self)

    def connectionLost(self, reason: Any) -> None:
        self.all_open.discard(self)
        super().connectionLost(reason)


class Refusal(Protocol):
    """Says that the server is full, and hangs up."""

    words = _FULL
    transport: Any

    def connectionMade(self) -> None:
        self.transport.write(self.words)
        later = self.transport.reactor.callLater
        self._calls = [
            later(LINGER_SECONDS, self.transport.loseConnection),
            later(CLOSING_SECONDS, self.transport.abortConnection),
        ]

    def readConnectionLost(self) -> None:
        """TLS has ended, which is also the end of the connection."""
        self.transport.abortConnection()

    def connectionLost(self, reason: Any = None) -> None:
        for call in self._calls:
            if call.active():
                call.cancel()


class WebRefusal(Refusal):
    words = (
        b"HTTP/1.1 503 Service Unavailable\r\nContent-Type: text/plain\r\n"
        b"Content-Length: %d\r\nConnection: close\r\n\r\n%b" % (len(_FULL), _FULL)
    )
