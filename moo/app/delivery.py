"""Carrying effects out, once what they report is on disk."""

import logging
from collections.abc import Callable, Iterable

from moo.app.browser.messages import Page
from moo.app.connection import Connection
from moo.model.context import Effect, Publish, Tell
from moo.model.scrollback import Scrollback

log = logging.getLogger(__name__)


class Delivery:
    def __init__(self, scrollback: Scrollback) -> None:
        self._scrollback = scrollback
        self.connections: set[Connection] = set()
        self.playing: dict[int, Connection] = {}
        # Of those who have used a page: its id, or nothing once some other client has come since.
        self._last_page: dict[int, str] = {}

    def attach(self, connection: Connection, player: int) -> None:
        if earlier := self.playing.get(player):
            why = "You have connected from somewhere else, so this connection closes."
            earlier.dismiss("elsewhere", why)
        self.playing[player] = connection
        connection.logged_in(player)
        if connection.page or player in self._last_page:
            self._last_page[player] = connection.page.id if connection.page else ""

    def was_taken_over(self, player: int, page: Page) -> bool:
        """A page that slept through it was never told."""
        if player in self._last_page:
            return self._last_page[player] != page.id
        return player in self.playing

    def detach(self, connection: Connection) -> None:
        self.connections.remove(connection)
        if connection.player is not None and self.playing.get(connection.player) is connection:
            del self.playing[connection.player]

    def deliver(
        self,
        effects: Iterable[Effect],
        served: Iterable[Connection],
        update_page: Callable[[Connection, Page], None],
    ) -> None:
        """Ends with one write to each connection that has something to hear."""
        written = dict.fromkeys(served)
        for effect in effects:
            try:
                self._carry_out(effect, written)
            except Exception:
                log.exception("An effect failed after its commit.")
        for connection in written:
            if connection.page is not None:
                try:
                    update_page(connection, connection.page)
                except Exception:
                    log.exception("A page's buttons could not be made.")
            if connection.session.ended:
                connection.dismiss("quit")
            else:
                connection.output.flush()

    def _carry_out(self, effect: Effect, written: dict[Connection, None]) -> None:
        if isinstance(effect, Tell):
            text, kind = effect.text, effect.kind
            for player in effect.players:
                if kind == "game" or kind == "chat":
                    self._scrollback.keep(player, kind, text)
                if connection := self.playing.get(player):
                    written[connection] = None
                    connection.say(text, prompt=kind == "prompt")
        elif isinstance(effect, Publish):
            for player in effect.players:
                connection = self.playing.get(player)
                if connection and connection.wants_data:
                    written[connection] = None
                    connection.output.data(effect.package, effect.build(player))
        else:
            effect()
