"""What a command may ask of the server itself. Questions aside, each waits for the commit."""

from collections.abc import Callable
from typing import Protocol

from moo.model.addresses import Network


class ServerControl(Protocol):
    def address_of(self, player: int) -> str | None: ...

    def is_shutting_down(self) -> bool: ...

    def match_echo(self, player: int) -> None:
        """Hide the player's typing if their session now waits for a secret, and else show it."""

    def hash_password(self, player: int, password: str, then: Callable[[str], None]) -> None:
        """Holds the player's input. `then` runs as a new command, and must check again."""

    def check_password(self, player: int, password: str, then: Callable[[], None]) -> None:
        """Likewise, but `then` runs only if the password is the player's own."""

    def disconnect(self, player: int, farewell: str) -> None: ...

    def disconnect_addresses(self, network: Network, farewell: str) -> None: ...

    def shut_down_in(self, seconds: float | None) -> None:
        """None calls it off."""
