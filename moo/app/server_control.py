"""Doing what commands ask of the server: see `moo.commands.core.server_control`."""

from functools import partial

from attrs import frozen

from moo.app.countdown import Countdown
from moo.app.delivery import Delivery
from moo.app.password_checks import PasswordChecks
from moo.app.password_dialogue import ChangeOwn, DeleteOwn, Purpose, Reset
from moo.app.restarts import Restarts
from moo.domain import sign_ins
from moo.model.addresses import Network, parse_address
from moo.model.context import Context


@frozen
class LiveServerControl:
    ctx: Context
    delivery: Delivery
    passwords: PasswordChecks
    countdown: Countdown
    restarts: Restarts

    def address_of(self, player: int) -> str | None:
        connection = self.delivery.playing.get(player)
        return connection.origin.address if connection else None

    def takes_sounds(self, player: int) -> bool:
        connection = self.delivery.playing.get(player)
        return connection is not None and connection.output.takes_sounds()

    def is_shutting_down(self) -> bool:
        return self.countdown.is_running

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
        self.ctx.after_commit(partial(self.countdown.set, seconds))

    def restart(self, wizard: int) -> None:
        self.restarts.require_possible()
        self.ctx.after_commit(partial(self.restarts.begin, wizard))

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
