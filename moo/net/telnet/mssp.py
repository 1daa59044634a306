"""MSSP: what the server tells the crawlers of MUD lists, and clients, about itself."""

from collections.abc import Callable, Mapping
from typing import TypeAlias

from moo.app.application import Application
from moo.model.settings import Settings
from moo.net.telnet.codes import MSSP, subnegotiation

Listing: TypeAlias = Callable[[], Mapping[str, object]]


def listing(
    app: Application, settings: Settings, codebase: str, port: int, tls_port: int | None
) -> Listing:
    def facts() -> dict[str, object]:
        known = {
            "NAME": settings.server.name,
            "PLAYERS": app.players_online,
            "UPTIME": int(app.started_at),
            "CODEBASE": codebase,
            "CONTACT": settings.server.contact,
            "WEBSITE": settings.web.url,
            "PORT": port,
            "TLS": tls_port,
            "LANGUAGE": "English",
            **dict.fromkeys(("GMCP", "MSP", "UTF-8"), 1),
        }
        return {name: value for name, value in known.items() if value is not None}

    return facts


def as_subnegotiation(listing: Listing) -> bytes:
    facts = "".join(f"\x01{name}\x02{value}" for name, value in listing().items())
    return subnegotiation(MSSP, facts.encode())


def as_lines(listing: Listing) -> bytes:
    facts = [f"{name}\t{value}" for name, value in listing().items()]
    return "\r\n".join(["", "MSSP-REPLY-START", *facts, "MSSP-REPLY-END", ""]).encode()
