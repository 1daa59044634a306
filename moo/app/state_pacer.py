"""Holding a big table's states back, so that each client is sent about one a second."""

from moo.app.connection import Connection
from moo.app.ports import Cancellable, Clock
from moo.tables.output.gmcp import PacedPublish

PACE_SECONDS = 1


class StatePacer:
    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._tick: Cancellable | None = None
        self._milestones: dict[Connection, object] = {}  # Of the states sent since the last tick.
        self.held: dict[Connection, PacedPublish] = {}  # The latest for each, and not yet sent.

    def send(self, connection: Connection, player: int, state: PacedPublish) -> None:
        self.held.pop(connection, None)
        connection.output.data(state.package, state.build(player))
        self._milestones[connection] = state.milestone(player)
        self._tick = self._tick or self._clock.call_later(PACE_SECONDS, self._on_tick)

    def hold(self, connection: Connection, player: int, state: PacedPublish) -> bool:
        """Keep it for later if it can wait, and say whether it could."""
        can_wait = self._milestones.get(connection) == state.milestone(player)
        if can_wait:
            self.held[connection] = state
        return can_wait

    def forget(self, connection: Connection) -> None:
        self.held.pop(connection, None)

    def _on_tick(self) -> None:
        self._tick = None
        self._milestones.clear()
        for connection in self.held:
            connection.refresh()  # Being served releases its state, and brings a page up to date.
