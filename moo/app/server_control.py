"""Doing what commands ask of the server: see `moo.commands.core.server_control`."""

from collections.abc import Callable
from functools import partial

from attrs import Factory, define, field

from moo.app.address_limits import AddressLimits
from moo.app.connection import Action, Connection
from moo.app.delivery import Delivery
from moo.app.ports import Cancellable, Clock, Hasher
from moo.model.addresses import Network, parse_address
from moo.model.context import Context
from moo.text.refusal import Refused

LAST_WARNING_SECONDS = 10


@define
class LiveServerControl:
    ctx: Context
    delivery: Delivery
    address_limits: AddressLimits
    hasher: Hasher
    clock: Clock
    stop: Callable[[], None] = field(init=False)
    _countdown: list[Cancellable] = Factory(list)

    def address_of(self, player: int) -> str | None:
        connection = self.delivery.playing.get(player)
        return connection.origin.address if connection else None

    def is_shutting_down(self) -> bool:
        return bool(self._countdown)

    def match_echo(self, player: int) -> None:
        self._after_commit(player, lambda each: each.output.hide_input(bool(each.session.secret)))

    def hash_password(self, player: int, password: str, then: Callable[[str], None]) -> None:
        def finish(hashed: str | None) -> None:
            if hashed is None:
                raise Refused("The server could not store that password. Please try again.")
            then(hashed)

        def start(connection: Connection) -> None:
            connection.pending = self.hasher.hash(
                password, lambda hashed: self._resume(connection, partial(finish, hashed))
            )

        self._after_commit(player, start)

    def check_password(self, player: int, password: str, then: Callable[[], None]) -> None:
        hashed = self.ctx.world.players[player].password_hash

        def finish(right: bool) -> None:
            if not right or self.ctx.world.players[player].password_hash != hashed:
                raise Refused("That is not your password, so nothing has changed.")
            then()

        def start(connection: Connection) -> None:
            def checked(right: bool) -> None:
                self._resume(connection, partial(finish, right))

            self.address_limits.failed_logins.check(connection.origin)
            connection.pending = self.address_limits.try_password(
                connection.origin, self.hasher, hashed, password, checked
            )

        self._after_commit(player, start)

    def disconnect(self, player: int, farewell: str) -> None:
        self._after_commit(player, lambda connection: connection.hang_up(farewell))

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

    def _after_commit(self, player: int, act: Callable[[Connection], None]) -> None:
        def carry_out() -> None:
            connection = self.delivery.playing.get(player)
            if connection and not connection.gone:
                try:
                    act(connection)
                except Refused as refusal:
                    connection.say(str(refusal))

        self.ctx.after_commit(carry_out)

    def _resume(self, connection: Connection, action: Action) -> None:
        def if_still_there() -> None:
            if connection.is_current(self.ctx.world):
                action()

        connection.resume(if_still_there)
