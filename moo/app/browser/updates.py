"""What a page shows besides lines and GMCP. Each part is sent when it has changed."""

from collections.abc import Sequence
from itertools import islice

from attrs import Factory, define

from moo.app.browser.messages import SIGNED_OUT, Page
from moo.app.connection import Connection
from moo.app.ports import Cancellable, Clock
from moo.commands.buttons.lobby import lobby
from moo.commands.buttons.questions import question
from moo.commands.buttons.table import table_buttons
from moo.commands.core.command import Call, Services
from moo.model.context import Context
from moo.model.rate_limit import RateLimit
from moo.rules import Offer
from moo.rules.controls import Control
from moo.tables.output.status import followed_by

LOBBY_SECONDS = 0.25  # How long a lobby stands at least, unless its player does something.
# Of those that nobody asked for, over all pages. In a crowd, each is brought up to date less often.
LOBBIES_PER_SECOND = 200
LOBBIES_AT_ONCE = 20


@define
class PageUpdates:
    ctx: Context
    services: Services
    clock: Clock
    _budget: RateLimit = Factory(lambda: RateLimit(1 / LOBBIES_PER_SECOND, LOBBIES_AT_ONCE))
    _stale: dict[Connection, None] = Factory(dict)  # Those whose lobby was put off, oldest first.
    _tick: Cancellable | None = None

    def send(self, connection: Connection, page: Page) -> None:
        """After a commit, and before the flush."""
        acted = page.done is not None
        if acted:
            connection.output.data("Page.Done", page.done)
            page.done = None
        if connection.player is None or connection.player not in self.ctx.world.online:
            return
        if page.sign_in not in self.ctx.world.sign_ins:
            connection.dismiss("signed-out", SIGNED_OUT)
            return
        call = Call(self.ctx, self.services, connection.session, connection.player)
        parts: dict[str, object] = {
            "Page.Moves": _moves(call),
            "Page.Question": question(call),
            "Page.Buttons": table_buttons(call),
        }
        if followed_by(self.ctx, call.player_id):
            page.lobby_at = None
        elif acted or page.lobby_at is None or self._may_refresh(page.lobby_at):
            parts["Page.Lobby"], page.lobby_at = lobby(call), self.ctx.elapsed
            self._stale.pop(connection, None)
        else:
            self._stale[connection] = None
            self._tick = self._tick or self.clock.call_later(LOBBY_SECONDS, self._catch_up)
        for package, part in parts.items():
            if package not in page.sent or page.sent[package] != part:
                page.sent[package] = part
                connection.output.data(package, part)

    def _catch_up(self) -> None:
        for connection in list(islice(self._stale, LOBBIES_AT_ONCE)):
            del self._stale[connection]
            connection.refresh()
        self._tick = self.clock.call_later(LOBBY_SECONDS, self._catch_up) if self._stale else None

    def _may_refresh(self, built_at: float) -> bool:
        now = self.ctx.elapsed
        if now - built_at < LOBBY_SECONDS or self._budget.wait(now):
            return False
        self._budget.spend(now)
        return True


def _moves(call: Call) -> dict[str, object] | None:
    table = call.world.table_of.get(call.player_id)
    if table is None or table.phase != "playing":
        return None
    match = table.running
    offers = [each for each in match.offers(table.seat(call.player_id)) if not each.menu_only]
    return {
        "places": match.game.button_labels,
        "plain": [_button(each) for each in offers if not (each.control or each.question)],
        "controls": _controls(offers),
    }


def _controls(offers: Sequence[Offer]) -> list[dict[str, object]]:
    """Offers with equal controls share one. A question with no control gets a text field."""
    sharing: dict[Control | None, list[dict[str, object]]] = {}
    for offer in offers:
        if offer.control or offer.question:
            asks = {"question": offer.question, "examples": () if offer.control else offer.examples}
            sharing.setdefault(offer.control, []).append(_button(offer) | asks)
    return [
        {"kind": type(control).__name__ if control else "Text", "shape": control, "offers": shared}
        for control, shared in sharing.items()
    ]


def _button(offer: Offer) -> dict[str, object]:
    return {"label": offer.label, "command": offer.command}
