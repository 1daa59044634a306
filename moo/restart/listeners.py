"""The listening sockets, which stay open through a restart so that nobody is turned away."""

import os
import socket

from moo.net.sockets import listen
from moo.restart.handover import Inheritance


class Listeners:
    def __init__(self, inherited: Inheritance) -> None:
        self._is_rehearsal = bool(inherited.rehearsal_folder)
        self._inherited = dict(inherited.listeners)
        self._open: dict[str, socket.socket] = {}

    @property
    def descriptors(self) -> dict[str, int]:
        return {key: listener.fileno() for key, listener in self._open.items()}

    def open(self, service: str, host: str, port: int) -> socket.socket:
        """The same socket as before the restart, unless the settings now ask for another."""
        key = f"{service} {host} {port}"
        descriptor = self._inherited.pop(key, None)
        if descriptor is None:
            listener = listen(host, port)
        elif self._is_rehearsal:
            listener = listen(host, 0)  # The running server still has the real one.
        else:
            listener = adopted(descriptor)
        self._open[key] = listener
        return listener

    def close_unwanted(self) -> None:
        if not self._is_rehearsal:
            for descriptor in self._inherited.values():
                os.close(descriptor)

    def close(self) -> None:
        for listener in self._open.values():
            listener.close()


def adopted(descriptor: int) -> socket.socket:
    kept = socket.socket(fileno=descriptor)
    kept.set_inheritable(False)
    kept.setblocking(False)
    return kept
