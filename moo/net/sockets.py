"""Listening sockets, and the addresses of those who connect to them."""

import errno
import socket
import sys
from contextlib import suppress
from typing import Any

from moo.model.addresses import parse_address

# The system lowers this to its own ceiling.
_BACKLOG = 65_535

# Accepted sockets inherit these. Not every system has the last three.
_OPTIONS = (
    (socket.IPPROTO_TCP, "TCP_NODELAY", 1),
    # Telnet's "synch" sends one byte of a command as urgent data.
    (socket.SOL_SOCKET, "SO_OOBINLINE", 1),
    (socket.SOL_SOCKET, "SO_KEEPALIVE", 1),
    (socket.IPPROTO_TCP, "TCP_KEEPIDLE", 120),
    (socket.IPPROTO_TCP, "TCP_KEEPINTVL", 30),
    (socket.IPPROTO_TCP, "TCP_KEEPCNT", 6),
)

# Each system has its own words for these, and Wine has only a number.
_CAUSES: dict[int | None, str] = {
    errno.EADDRINUSE: "Address already in use",
    errno.EADDRNOTAVAIL: "This machine has no such address",
    errno.EACCES: "Permission denied",
}


class CannotListen(Exception):
    """The message names the place and the cause."""


def listen(host: str, port: int) -> socket.socket:
    """A socket on which clients queue until the reactor adopts it."""
    host = host.strip().removeprefix("[").removesuffix("]")
    try:
        found = socket.getaddrinfo(host, port, type=socket.SOCK_STREAM)
    except (OSError, UnicodeError):
        raise CannotListen(
            f"Cannot listen on {host!r}: it is not an address or a known host name."
        ) from None
    # IPv4 where a name has both, because every client can reach it.
    family, *_, address = min(found, key=lambda entry: entry[0] != socket.AF_INET)
    everywhere = address[0] == "::" and socket.has_dualstack_ipv6()
    try:
        listener = socket.create_server(
            address, family=family, backlog=_BACKLOG, dualstack_ipv6=everywhere
        )
    except OSError as error:
        raise CannotListen(f"Cannot listen on {place(host, port)}: {_cause(error)}.") from None
    for level, name, value in _OPTIONS:
        with suppress(AttributeError, OSError):
            listener.setsockopt(level, getattr(socket, name), value)
    listener.setblocking(False)
    return listener


def _cause(error: OSError) -> str:
    # `create_server` adds the address. `os.strerror` knows none of Windows's socket errors.
    systems_words = (error.strerror or str(error)).partition(" (while attempting")[0].rstrip(".")
    return _CAUSES.get(error.errno, systems_words)


def place(host: str, port: int) -> str:
    """`127.0.0.1:7777`, `[::1]:7777`."""
    return f"[{host}]:{port}" if ":" in host else f"{host}:{port}"


def address_of(peer: Any) -> str:
    """An IPv4 client has the same address whichever kind of socket it came in by."""
    return str(parse_address(peer.host))


def allow_many_connections() -> None:
    """Raise the limit on open files, often only 1,024, as far as the system lets us."""
    if sys.platform == "win32":
        return
    import resource

    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    # macOS reports no hard limit, yet may refuse more than 10,240.
    for wanted in (hard, max(soft, 10_240)):
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))
            return
