"""Joining telnet to the application."""

from collections.abc import Callable
from functools import partial

from twisted.internet.protocol import Protocol

from moo.app.application import Application
from moo.app.ports import Clock
from moo.model.settings import Settings
from moo.net.telnet.config import TelnetConfig
from moo.net.telnet.connection import TelnetConnection


def telnet_service(
    app: Application, settings: Settings, clock: Clock, web_port: int
) -> Callable[[], Protocol]:
    def listing() -> dict[str, object]:
        return {"NAME": "Tavern MOO", "PLAYERS": app.players_online, "UPTIME": int(app.started_at)}

    most_unsent = settings.limits.unsent_kib * 1024
    rate_limit = app.address_limits.input_rate_limit
    config = TelnetConfig(
        app.connect, clock, most_unsent, rate_limit, listing, settings.web.url, web_port
    )
    return partial(TelnetConnection, config)
