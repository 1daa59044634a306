"""What every telnet connection shares."""

from collections.abc import Callable
from functools import partial

from twisted.internet.protocol import Protocol

from moo.app.hub import Hub
from moo.app.link import Timer
from moo.model.settings import Settings
from moo.net.telnet.connection import TelnetConnection


def telnet_service(
    hub: Hub, settings: Settings, timer: Timer, web_port: int
) -> Callable[[], Protocol]:
    return partial(TelnetConnection, hub.connect, timer, settings.limits.unsent_kib * 1024)
