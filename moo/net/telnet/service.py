"""Joining telnet to the application."""

from collections.abc import Callable
from functools import partial

from twisted.internet.protocol import Protocol

from moo.app.application import Hub
from moo.app.ports import Timer
from moo.model.settings import Settings
from moo.net.telnet.config import Host
from moo.net.telnet.connection import TelnetConnection


def telnet_service(
    hub: Hub, settings: Settings, timer: Timer, web_port: int
) -> Callable[[], Protocol]:
    def listing() -> dict[str, object]:
        return {"NAME": "Tavern MOO", "PLAYERS": hub.players_online, "UPTIME": int(hub.started_at)}

    most_unsent = settings.limits.unsent_kib * 1024
    allowance = hub.doorman.input_allowance
    host = Host(hub.connect, timer, most_unsent, allowance, listing, settings.web.url, web_port)
    return partial(TelnetConnection, host)
