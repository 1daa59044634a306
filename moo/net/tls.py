"""Telnet over TLS."""

from collections.abc import Callable

from twisted.internet.protocol import Protocol

from moo.model.settings import Tls

Service = Callable[[], Protocol]


def load_tls(settings: Tls) -> Callable[[Service], Service]:
    raise NotImplementedError
