"""Carrying effects out, once what they report is on disk."""

import logging
from collections.abc import Callable, Container, Iterable
from typing import TypeAlias

from moo.app.browser.messages import Page
from moo.app.connection import Connection
from moo.app.ports import Clock
from moo.app.state_pacer import StatePacer
from moo.app.work_meter import WorkMeter
from moo.model.context import Effect, Publish, Sound, Tell
from moo.model.scrollback import Scrollback
from moo.tables.output.gmcp import PacedPublish
from moo.text.typed import safe

log = logging.getLogger(__name__)

# Each connection that has something to hear, and who pays for the write.
Written: TypeAlias = dict[Connection, Connection | None]


class Delivery:
    def __init__(self, scrollback: Scrollback, clock: Clock, meter: WorkMeter) -> None:
        self._clock = clock
        self._meter = meter
        self._scrollback = scrollback
        self._pacer = StatePacer(clock)
        self.connections: set[Connection] = set()
        self.playing: dict[int, Connection] = {}
        # Of those who have used a page: the last to connect (no id if it was no page), and when.
        self._last_page: dict[int, tuple[str, float]] = {}

    def attach(self, connection: Connection, player: int) -> None:
        if earlier := self.playing.get(player):
            why = "You have connected from somewhere else, so this connection closes."
            earlier.dismiss("elsewhere", why)
        self.playing[player] = connection
        connection.logged_in(player)
        if connection.page or player in self._last_page:
            id = connection.page.id if connection.page else ""
            self._last_page[player] = id, self._clock.elapsed()

    def was_taken_over(self, player: int, page: Page) -> bool:
        """A page that slept through it was never told."""
        if player in self._last_page:
            id, connected_at = self._last_page[player]
            return id != page.id and self._clock.elapsed() - connected_at < page.waited
        return player in self.playing

    def detach(self, connection: Connection) -> None:
        self.connections.remove(connection)
        self._pacer.forget(connection)
        if connection.player is not None and self.playing.get(connection.player) is connection:
            del self.playing[connection.player]

    def deliver(
        self,
        effects: Iterable[Effect],
        served: Iterable[Connection],
        update_page: Callable[[Connection, Page], None],
    ) -> None:
        """Ends with one write to each connection that has something to hear."""
        written: Written = {connection: connection for connection in served}
        replying = frozenset(written)
        for connection in written:
            if connection in self._pacer.held:
                self._meter.switch_to(connection)
                self._release(connection)
        for effect in effects:
            try:
                self._carry_out(effect, written, replying)
            except Exception:
                log.exception("An effect failed after its commit.")
        for connection, payer in written.items():
            self._meter.switch_to(payer)
            # A page's buttons wait with the state that they belong to.
            if connection.page is not None and connection not in self._pacer.held:
                try:
                    update_page(connection, connection.page)
                except Exception:
                    log.exception("A page's buttons could not be made.")
            if connection.session.ended:
                connection.dismiss("quit")
            else:
                connection.output.flush()
        self._meter.settle()

    def send_held_states(self) -> None:
        """Everything that big tables have held back goes out now."""
        for connection in list(self._pacer.held):
            self._release(connection)
            connection.output.flush()

    def _release(self, connection: Connection) -> None:
        if (state := self._pacer.held.get(connection)) and connection.player is not None:
            self._publish(state, connection, connection.player, now=True)

    def _carry_out(self, effect: Effect, written: Written, replying: Container[Connection]) -> None:
        payer = self._meter.payer
        if isinstance(effect, Tell):
            # What players type is safe already, but not what files and plug-ins say.
            text, kind = safe(effect.text), effect.kind
            for player in effect.players:
                if kind == "game" or kind == "chat":
                    self._scrollback.keep(player, kind, text)
                if connection := self.playing.get(player):
                    written.setdefault(connection, payer)
                    connection.say_safe(text, prompt=kind == "prompt")
        elif isinstance(effect, Publish):
            for player in effect.players:
                connection = self.playing.get(player)
                if connection and connection.wants_data:
                    written.setdefault(connection, payer)
                    self._publish(effect, connection, player, connection in replying)
        elif isinstance(effect, Sound):
            if connection := self.playing.get(effect.player):
                written.setdefault(connection, payer)
                connection.output.sound(effect.file, effect.msp)
        else:
            effect()

    def _publish(self, effect: Publish, connection: Connection, player: int, now: bool) -> None:
        try:
            if not isinstance(effect, PacedPublish):
                if connection in self._pacer.held:
                    self._release(connection)  # So that nothing overtakes it.
                connection.output.data(effect.package, effect.build(player))
            elif now or not self._pacer.hold(connection, player, effect):
                self._pacer.send(connection, player, effect)
        except Exception:
            log.exception("%s could not be made.", effect.package)
