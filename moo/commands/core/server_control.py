"""What a command may ask of the server itself. Questions aside, each waits for the commit."""

from typing import Protocol

from moo.model.addresses import Network


class ServerControl(Protocol):
    def address_of(self, player: int) -> str | None: ...

    def takes_sounds(self, player: int) -> bool: ...

    def is_shutting_down(self) -> bool: ...

    def change_password(self, player: int, current: str = "", new: str = "") -> None:
        """Ask for the passwords, unless they are given. `finish_change` runs after the hashing."""

    def reset_password(self, wizard: int, player: int, new: str = "") -> None:
        """Likewise, with `finish_reset`."""

    def confirm_deletion(self, player: int) -> None:
        """Ask for their password. `finish_deletion` runs if it is right."""

    def disconnect(self, player: int, farewell: str) -> None:
        """Their browsers are signed out too."""

    def disconnect_addresses(self, network: Network, farewell: str) -> None: ...

    def shut_down_in(self, seconds: float | None) -> None:
        """None calls it off."""

    def restart(self, wizard: int) -> None:
        """Refuses at once if it cannot try. If the new release does not load, they hear later."""
