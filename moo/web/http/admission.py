"""Who a web client is, and whether there is room for it."""

import re
import socket
from collections import Counter
from collections.abc import Callable
from functools import partial
from itertools import count

from attrs import evolve

from moo.app.address_limits import AddressLimits, Origin
from moo.model.addresses import Address, parse_address, parse_network
from moo.model.settings import Web

# A browser opens this many at once for one page, so together they take one place.
BROWSER_CONNECTIONS = 6

_WITH_PORT = re.compile(r"\[(.*)\](?::[0-9]+)?|([^:]*):[0-9]+")


class WebAdmission:
    def __init__(self, address_limits: AddressLimits, settings: Web) -> None:
        self._address_limits = address_limits
        self.input_rate_limit = address_limits.input_rate_limit
        self._url = settings.url
        self._proxies = [parse_network(proxy) for proxy in settings.proxies]
        self._open: Counter[str] = Counter()
        self._numbers = count()

    def admit(self, address: str) -> Callable[[], None]:
        """Count a plain connection, or raise `Refused`. Returns what to call when it ends."""
        origin = self._address_limits.origin(address)
        if self._is_proxy(address):
            # A proxy speaks for many, so only the total holds it back.
            origin = evolve(origin, network_key=f"proxied {next(self._numbers)}")
        if self._next_takes_a_place(origin):
            self._address_limits.admit(origin)
        self._open[origin.network_key] += 1
        return partial(self._release, origin)

    def _release(self, origin: Origin) -> None:
        self._open[origin.network_key] -= 1
        if self._next_takes_a_place(origin):
            self._address_limits.release(origin)
        if not self._open[origin.network_key]:
            del self._open[origin.network_key]

    def _next_takes_a_place(self, origin: Origin) -> bool:
        return not 0 < self._open[origin.network_key] < BROWSER_CONNECTIONS

    def client(self, peer: str, forwarded_for: str) -> str | None:
        """The nearest hop that is not our proxy, or None if a proxy passed on no address."""
        hops = forwarded_for.split(",") if forwarded_for else []
        while hops and self._is_proxy(peer):
            if (ip := _ip(_without_port(hops.pop().strip()))) is None:
                return None
            peer = str(ip)
        return peer

    def is_our_page(self, origin: str, *, host: str, peer: str, local: str) -> bool:
        """Whether a browser that sends these `Origin` and `Host` headers is showing our client."""
        if self._url and _site(origin) == _site(self._url):
            return True
        if _site(origin) not in (_site(f"http://{host}"), _site(f"https://{host}")):
            return False
        if self._url or self._is_proxy(peer) or not ((ip := _ip(local)) and ip.is_loopback):
            return True
        # Any site can point its own name at 127.0.0.1, and would then reach a private server.
        name = _without_port(host).lower()
        is_this_machine = name in ("localhost", socket.gethostname().lower())
        return is_this_machine or name.endswith(".localhost") or _ip(name) is not None

    def _is_proxy(self, address: str) -> bool:
        ip = _ip(address)
        return ip is not None and any(ip in network for network in self._proxies)


def _site(url: str) -> str:
    url = url.lower().removesuffix("/")
    return url.removesuffix(":443" if url.startswith("https:") else ":80")


def _without_port(place: str) -> str:
    found = _WITH_PORT.fullmatch(place)
    return (found[1] or found[2] or "") if found else place


def _ip(text: str) -> Address | None:
    try:
        return parse_address(text)
    except ValueError:
        return None
