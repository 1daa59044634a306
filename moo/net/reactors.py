"""Choosing how to wait for many sockets, by what the system offers."""

import select
from importlib import import_module
from typing import Any

# Best first: a call of `select`, and Twisted's reactor for it. Twisted goes by the system's name,
# and gives macOS plain select. Its IOCP reactor cannot adopt a socket, so Windows has only that.
_REACTORS = {
    "epoll": "epollreactor",
    "kqueue": "kqreactor",
    "poll": "pollreactor",
    "select": "selectreactor",
}


def install_reactor() -> Any:
    """Call it once, before anything imports `twisted.internet.reactor`."""
    best = next(name for call, name in _REACTORS.items() if hasattr(select, call))
    import_module(f"twisted.internet.{best}").install()
    return import_module("twisted.internet.reactor")
