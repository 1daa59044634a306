"""What every telnet connection shares."""

from collections.abc import Callable, Mapping
from typing import TypeAlias

from attrs import frozen

from moo.app.ports import ClientInput, ClientOutput, Clock
from moo.model.rate_limit import RateLimit
from moo.net.sockets import place

Listing: TypeAlias = Callable[[], Mapping[str, object]]


@frozen
class TelnetConfig:
    connect: Callable[[ClientOutput, str], ClientInput]
    clock: Clock
    most_unsent: int
    input_rate_limit: Callable[[str], RateLimit | None]
    listing: Listing  # What MSSP tells the crawlers of MUD lists.
    web_url: str | None
    web_port: int

    def sounds_url(self, address: str) -> str:
        """For a client that reached the server at this address."""
        site = self.web_url or f"http://{place(address, self.web_port)}"
        return f"{site.removesuffix('/')}/sounds/"
