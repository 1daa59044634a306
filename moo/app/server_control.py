"""Doing what commands ask of the server: see `moo.commands.core.server_control`."""

from collections.abc import Callable
from functools import partial

from attrs import Factory, frozen

from moo.app.delivery import Delivery
from moo.app.password_checks import PasswordChecks
from moo.app.password_dialogue import ChangeOwn, DeleteOwn, Purpose, Reset
from moo.app.ports import Cancellable, Clock
from moo.domain import sign_ins
from moo.model.addresses import Network, parse_address
from moo.model.context import Context

LAST_WARNING_SECONDS = 10


@frozen
class LiveServerControl:
    ctx: Context
    delivery: Delivery
    passwords: PasswordChecks
    clock: Clock
    stop: Callable[[], None]
    _countdown: list[Cancellable] = Factory(list)

    def address_of(self, player: int) -> str | None:
        connection = self.delivery.playing.get(player)
        return connection.origin.address if connection else None

    def takes_sounds(self, player: int) -> bool:
        connection = self.delivery.playing.get(player)
        return connection is not None and connection.output.takes_sounds()

    def is_shutting_down(self) -> bool:
        return bool(self._countdown)

    def change_password(self, player: int, current: str = "", new: str = "") -> None:
        self._begin_dialogue(player, ChangeOwn(player), current, new)

    def reset_password(self, wizard: int, player: int, new: str = "") -> None:
        self._begin_dialogue(wizard, Reset(player), "", new)

    def confirm_deletion(self, player: int) -> None:
        self._begin_dialogue(player, DeleteOwn(player), "", "")

    def disconnect(self, player: int, farewell: str) -> None:
        sign_ins.end_all(self.ctx.world, player)

        def hang_up() -> None:
            if connection := self.delivery.playing.get(player):
                connection.dismiss("signed-out", farewell)

        self.ctx.after_commit(hang_up)

    def disconnect_addresses(self, network: Network, farewell: str) -> None:
        for connection in self.delivery.connections:
            origin = connection.origin
            if not origin.exempt and parse_address(origin.address) in network:
                if connection.player is not None:
                    sign_ins.end_all(self.ctx.world, connection.player)
                self.ctx.after_commit(partial(connection.dismiss, "signed-out", farewell))

    def shut_down_in(self, seconds: float | None) -> None:
        def count_down() -> None:
            while self._countdown:
                self._countdown.pop().cancel()
            if seconds is not None:
                self._countdown.append(self.clock.call_later(seconds, self.stop))
                if seconds > LAST_WARNING_SECONDS * 2:
                    warn_in = seconds - LAST_WARNING_SECONDS
                    self._countdown.append(self.clock.call_later(warn_in, self._last_warning))

        self.ctx.after_commit(count_down)

    def _last_warning(self) -> None:
        for connection in list(self.delivery.playing.values()):
            connection.say(f"The server shuts down in {LAST_WARNING_SECONDS} seconds.")
            connection.output.flush()

    def _begin_dialogue(self, player: int, purpose: Purpose, current: str, new: str) -> None:
        def begin() -> None:
            connection = self.delivery.playing[player]
            if connection.page is None:
                self.passwords.begin(connection, purpose, current, new)
            elif isinstance(purpose, Reset):
                name = self.ctx.world.players[purpose.player].name
                connection.output.data("Page.Form", {"form": "reset", "name": name})
            elif isinstance(purpose, DeleteOwn):
                connection.output.data("Page.Form", {"form": "delete"})
            else:
                connection.output.data("Page.Form", {"form": "password"})

        self.ctx.after_commit(begin)
