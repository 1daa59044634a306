"""Twisted's server socket, suited to many small messages."""

from twisted.internet import tcp


class EagerTransport(tcp.Server):
    # Twisted's 64 KiB can be 20,000 telnet commands, and everyone waits while they are answered.
    bufferSize = 1024

    _is_behind = False

    def write(self, data: bytes) -> None:
        """Send at once if nothing is waiting.

        Twisted would first ask the reactor whether the socket can be written, which nearly
        always it can. Asking and then withdrawing makes a `say` about 30% dearer.
        """
        if self.connected and not self._is_behind:
            sent = self.writeSomeData(data)
            # Anything else is an error, which the reactor will meet again and deal with.
            if isinstance(sent, int):
                data = data[sent:]
        if data:
            super().write(data)  # type: ignore[no-untyped-call]

    def unsent(self) -> bytes:
        """Twisted has no public way to ask."""
        return b"".join([self.dataBuffer[self.offset :], *self._tempDataBuffer])

    def startWriting(self) -> None:
        self._is_behind = True
        super().startWriting()  # type: ignore[no-untyped-call]

    def stopWriting(self) -> None:
        self._is_behind = False
        super().stopWriting()  # type: ignore[no-untyped-call]
