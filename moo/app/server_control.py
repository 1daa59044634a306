"""Doing what commands ask of the server: see `moo.commands.core.server_control`."""

from collections.abc import Callable

from attrs import Factory, frozen

from moo.app.delivery import Delivery
from moo.app.password_checks import PasswordChecks
from moo.app.password_dialogue import ChangeOwn, Purpose, Reset
from moo.app.ports import Cancellable, Clock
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

    def is_shutting_down(self) -> bool:
        return bool(self._countdown)

    def change_password(self, player: int, current: str = "", new: str = "") -> None:
        self._begin_dialogue(player, ChangeOwn(), current, new)

    def reset_password(self, wizard: int, player: int, new: str = "") -> None:
        self._begin_dialogue(wizard, Reset(player), "", new)

    def disconnect(self, player: int, farewell: str) -> None:
        def hang_up() -> None:
            if connection := self.delivery.playing.get(player):
                connection.hang_up(farewell)

        self.ctx.after_commit(hang_up)

    def disconnect_addresses(self, network: Network, farewell: str) -> None:
        def hang_up() -> None:
            for connection in list(self.delivery.connections):
                origin = connection.origin
                if not origin.exempt and parse_address(origin.address) in network:
                    connection.hang_up(farewell)

        self.ctx.after_commit(hang_up)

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
            self.passwords.begin(self.delivery.playing[player], purpose, current, new)

        self.ctx.after_commit(begin)
