"""How much one address may ask of the server, and whether it is banned."""

from collections import Counter
from collections.abc import Iterable
from functools import partial

from attrs import frozen

from moo.app.ports import Clock
from moo.domain.contact import with_contact
from moo.model.addresses import parse_address, parse_network, subscriber_network
from moo.model.moderation import Ban
from moo.model.rate_limit import RateLimit
from moo.model.settings import Server, Settings
from moo.text.durations import HOUR
from moo.text.english import duration
from moo.text.refusal import Refused

MOST_ADDRESSES_REMEMBERED = 50_000
RETURNS_PER_HOUR = 1200  # By a browser's token. A visit takes two: a renewal and a socket.
# Input is read twice as fast as commands can use it, and a whole queue of it at once.
BYTES_PER_COMMAND = 400
BYTES_AT_ONCE = 256 * 1024
FULL = "The server is full. Please try again in a few minutes."


@frozen
class Origin:
    """Where a connection comes from."""

    address: str
    network_key: str  # The address, or for IPv6 the /64 that one subscriber gets.
    exempt: bool


class HourlyLimit:
    def __init__(self, per_hour: int, what: str, clock: Clock, server: Server) -> None:
        self._per_hour = per_hour
        self._what = what
        self._server = server
        self._clock = clock
        self._rate_limits: dict[str, RateLimit] = {}

    def check(self, origin: Origin) -> None:
        rate_limit = self._rate_limits.get(origin.network_key)
        if rate_limit and not origin.exempt and (wait := rate_limit.wait(self._clock.elapsed())):
            why = f"Too many {self._what} from your address. Try again in {duration(max(wait, 1))}."
            raise Refused(with_contact(why, self._server))

    def spend(self, origin: Origin) -> None:
        known = self._rate_limits
        rate_limit = known.pop(origin.network_key, RateLimit(HOUR / self._per_hour, self._per_hour))
        rate_limit.spend(self._clock.elapsed())
        known[origin.network_key] = rate_limit
        if len(known) > MOST_ADDRESSES_REMEMBERED:
            del known[next(iter(known))]


class AddressLimits:
    def __init__(self, settings: Settings, clock: Clock, bans: Iterable[Ban] = ()) -> None:
        self._limits = limits = settings.limits
        self._server = settings.server
        self._clock = clock
        self._bans = bans
        self._exempt = [parse_network(address) for address in limits.exempt]
        self._open: Counter[str] = Counter()
        self._total = 0
        hourly = partial(HourlyLimit, clock=clock, server=settings.server)
        self.new_characters = hourly(limits.new_characters_per_hour, "new characters")
        self.failed_logins = hourly(limits.failed_logins_per_hour, "failed logins")
        self.returns = hourly(RETURNS_PER_HOUR, "reconnections")

    def origin(self, address: str) -> Origin:
        ip = parse_address(address)
        exempt = any(ip in network for network in self._exempt)
        return Origin(str(ip), str(subscriber_network(ip)), exempt)

    def input_rate_limit(self, address: str) -> RateLimit | None:
        """In bytes, for one connection."""
        if self.origin(address).exempt:
            return None
        return RateLimit(1 / (self._limits.commands_per_second * BYTES_PER_COMMAND), BYTES_AT_ONCE)

    def admit(self, origin: Origin) -> None:
        if not origin.exempt:
            self._check_bans(origin)
            if self._total >= self._limits.connections:
                raise Refused(FULL)
            if self._open[origin.network_key] >= self._limits.connections_per_address:
                why = "Too many connections from your address. Close one and try again."
                raise Refused(with_contact(why, self._server))
        self.count(origin)

    def count(self, origin: Origin) -> None:
        self._open[origin.network_key] += 1
        self._total += 1

    def _check_bans(self, origin: Origin) -> None:
        now, ip = self._clock.now(), parse_address(origin.address)
        for ban in self._bans:
            if ban.network and ip in ban.network and ban.holds(now):
                raise Refused(
                    with_contact(f"Your address is banned {ban.term(now)}.", self._server)
                )

    def release(self, origin: Origin) -> None:
        self._total -= 1
        self._open[origin.network_key] -= 1
        if not self._open[origin.network_key]:
            del self._open[origin.network_key]
