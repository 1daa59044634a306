"""What an operator can set. Each class is a section of the settings file."""

import re
from collections.abc import Callable
from typing import Any

from attrs import Attribute, Factory, field, frozen

from moo.model.addresses import parse_network
from moo.model.reserved_names import COMPUTER_NAMES

SHORTEST_PASSWORD = 8
PASSWORD_TOO_SHORT = f"A password needs {SHORTEST_PASSWORD} characters or more."


def in_range(least: float, most: float) -> Callable[[object, "Attribute[Any]", float], None]:
    def check(_: object, attribute: "Attribute[Any]", value: float) -> None:
        if not least <= value <= most:
            raise ValueError(f"{attribute.name} must be from {least:,} to {most:,}, not {value:,}")

    return check


def ranged(default: float, least: float, most: float) -> Any:
    return field(default=default, validator=in_range(least, most))


def _addresses(_: object, attribute: "Attribute[tuple[str, ...]]", value: tuple[str, ...]) -> None:
    for address in value:
        try:
            parse_network(address)
        except ValueError:
            raise ValueError(
                f"{attribute.name} holds {address!r}, which is not an address"
                " such as 127.0.0.1 or a range such as 10.0.0.0/8"
            ) from None


def _web_address(_: object, attribute: "Attribute[str | None]", value: str | None) -> None:
    if value is not None and not re.fullmatch(r"https?://[^/\s?#@]+/?", value):
        raise ValueError(f"{attribute.name} must look like https://tavern.example/, not {value!r}")


def _short_line(_: object, attribute: "Attribute[Any]", value: str | None) -> None:
    if value is not None and not (value.strip() and value.isprintable() and len(value) <= 100):
        unseen = next((f", without U+{ord(c):04X}" for c in value if not c.isprintable()), "")
        raise ValueError(f"{attribute.name} must be one line of 1 to 100 characters{unseen}")


@frozen
class Server:
    name: str = field(default="Tavern MOO", validator=_short_line)
    contact: str | None = field(default=None, validator=_short_line)


@frozen
class Limits:
    exempt: tuple[str, ...] = field(default=(), validator=_addresses)
    connections: int = ranged(15_000, 1, 1_000_000)
    connections_per_address: int = ranged(50, 1, 1_000_000)
    new_characters_per_hour: int = ranged(30, 1, 1_000_000)
    failed_logins_per_hour: int = ranged(30, 1, 1_000_000)
    login_seconds: float = ranged(300, 1, 86_400)
    commands_per_second: float = ranged(20, 1, 1_000_000)
    chat_lines_per_minute: float = ranged(20, 1, 1_000_000)
    room_lines_per_minute: float = ranged(30, 1, 1_000_000)
    payments_per_minute: float = ranged(20, 1, 1_000_000)
    queued_lines: int = ranged(1000, 1, 100_000)
    unsent_kib: int = ranged(512, 16, 1_000_000)
    things_owned: int = ranged(40, 1, 10_000)
    building_quota: int = ranged(50, 0, 100_000)
    things_in_room: int = ranged(2000, 1, 100_000)


@frozen
class Passwords:
    memory_kib: int = ranged(19_456, 8, 4_194_304)
    iterations: int = ranged(2, 1, 100)
    queue: int = ranged(10_000, 1, 1_000_000)


@frozen
class Economy:
    starting_credits: int = ranged(1000, 0, 1_000_000_000)
    top_up_credits: int = ranged(200, 0, 1_000_000_000)
    nearly_broke_credits: int = ranged(50, 0, 1_000_000_000)


@frozen
class Tables:
    turn_seconds: float = ranged(120, 0, 86_400)
    joining_seconds: float = ranged(1800, 1, 604_800)
    idle_seconds: float = ranged(1800, 1, 604_800)
    computer_pause_seconds: float = ranged(2.5, 0, 600)
    computers: int = ranged(5, 0, len(COMPUTER_NAMES))
    computer_wager: int = ranged(100, 0, 1_000_000_000)
    computer_winnings_per_day: int = ranged(500, 0, 1_000_000_000)
    replay_days: float = ranged(90, 0, 36_500)


@frozen
class Content:
    world: str | None = None
    help: str | None = None


@frozen
class Web:
    host: str | None = None
    url: str | None = field(default=None, validator=_web_address)
    proxies: tuple[str, ...] = field(default=(), validator=_addresses)
    metrics: bool = False


@frozen
class Tls:
    port: int | None = None
    certificate: str | None = None
    key: str | None = None

    def __attrs_post_init__(self) -> None:
        if len({value is None for value in (self.port, self.certificate, self.key)}) > 1:
            raise ValueError("port, certificate and key go together: set all three, or none")
        if not 0 <= (self.port or 0) <= 65_535:
            raise ValueError(f"port must be from 0 to 65535, not {self.port}")


@frozen
class Settings:
    server: Server = Factory(Server)
    limits: Limits = Factory(Limits)
    passwords: Passwords = Factory(Passwords)
    economy: Economy = Factory(Economy)
    tables: Tables = Factory(Tables)
    content: Content = Factory(Content)
    web: Web = Factory(Web)
    tls: Tls = Factory(Tls)
