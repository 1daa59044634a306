"""How much one address or connection may ask of the server."""

from collections import Counter
from ipaddress import IPv6Address, ip_address, ip_network

from attrs import define, frozen

from moo.app.link import Timer
from moo.model.settings import Limits
from moo.text.english import duration
from moo.text.refusal import Refused

HOUR = 3600
MOST_ADDRESSES_REMEMBERED = 50_000


@define
class Allowance:
    """Lets `burst` things happen at once, and after that one every `interval` seconds."""

    interval: float
    burst: float
    paid_until: float = float("-inf")

    def wait(self, now: float) -> float:
        return max(self.paid_until - now - self.interval * (self.burst - 1), 0)

    def spend(self, now: float) -> None:
        self.paid_until = max(self.paid_until, now) + self.interval


@frozen
class Origin:
    """Where a connection comes from."""

    address: str
    household: str  # The address, or for IPv6 the /64 that one subscriber gets.
    exempt: bool


class HourlyLimit:
    def __init__(self, per_hour: int, what: str, timer: Timer) -> None:
        self._per_hour = per_hour
        self._what = what
        self._timer = timer
        self._allowances: dict[str, Allowance] = {}

    def check(self, origin: Origin) -> None:
        allowance = self._allowances.get(origin.household)
        if allowance and not origin.exempt and (wait := allowance.wait(self._timer.elapsed())):
            raise Refused(
                f"Too many {self._what} from your address. Try again in {duration(max(wait, 1))}."
            )

    def spend(self, origin: Origin) -> None:
        known = self._allowances
        allowance = known.pop(origin.household, Allowance(HOUR / self._per_hour, self._per_hour))
        allowance.spend(self._timer.elapsed())
        known[origin.household] = allowance
        if len(known) > MOST_ADDRESSES_REMEMBERED:
            del known[next(iter(known))]


class Doorman:
    def __init__(self, limits: Limits, timer: Timer) -> None:
        self._limits = limits
        self._exempt = [ip_network(address, strict=False) for address in limits.exempt]
        self._open: Counter[str] = Counter()
        self._total = 0
        self.new_characters = HourlyLimit(limits.new_characters_per_hour, "new characters", timer)
        self.failed_logins = HourlyLimit(limits.failed_logins_per_hour, "failed logins", timer)

    def origin(self, address: str) -> Origin:
        ip = ip_address(address.partition("%")[0])
        if isinstance(ip, IPv6Address) and ip.ipv4_mapped:
            ip = ip.ipv4_mapped
        household = ip_network((ip, 64), strict=False) if ip.version == 6 else ip
        return Origin(str(ip), str(household), any(ip in network for network in self._exempt))

    def admit(self, origin: Origin) -> None:
        if not origin.exempt:
            if self._total >= self._limits.connections:
                raise Refused("The server is full. Please try again in a few minutes.")
            if self._open[origin.household] >= self._limits.connections_per_address:
                raise Refused("Too many connections from your address. Close one and try again.")
        self._open[origin.household] += 1
        self._total += 1

    def release(self, origin: Origin) -> None:
        self._total -= 1
        self._open[origin.household] -= 1
        if not self._open[origin.household]:
            del self._open[origin.household]
