"""Timing the work that each connection causes: its job, its effects, and the writes to others."""

from moo.app.connection import Connection
from moo.app.ports import Clock


class WorkMeter:
    def __init__(self, clock: Clock) -> None:
        self._cpu = clock.cpu
        self.payer: Connection | None = None
        self._since = 0.0
        self._owed: dict[Connection, float] = {}

    def switch_to(self, payer: Connection | None) -> None:
        """The work from here on is theirs. None is the server's own, such as a commit."""
        if payer is not self.payer:
            now = self._cpu()
            if self.payer is not None:
                self._owed[self.payer] = self._owed.get(self.payer, 0) + now - self._since
            self.payer, self._since = payer, now

    def settle(self) -> None:
        self.switch_to(None)
        for connection, seconds in self._owed.items():
            connection.charge(seconds)
        self._owed.clear()
