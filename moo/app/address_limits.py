"""How much one address or connection may ask of the server."""

from collections import Counter
from collections.abc import Callable, Iterable
from ipaddress import IPv6Address, ip_address, ip_network

from attrs import frozen

from moo.app.ports import Hasher, Pending, Timer
from moo.model.moderation import Ban
from moo.model.rate_limit import Allowance
from moo.model.settings import Limits
from moo.text.durations import HOUR
from moo.text.english import duration
from moo.text.refusal import Refused

MOST_ADDRESSES_REMEMBERED = 50_000
# Input is read twice as fast as commands can use it, and a whole queue of it at once.
BYTES_PER_COMMAND = 400
BYTES_AT_ONCE = 256 * 1024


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


@frozen
class _Attempt:
    cancel: Callable[[], None]


class Doorman:
    def __init__(self, limits: Limits, timer: Timer, bans: Iterable[Ban] = ()) -> None:
        self._limits = limits
        self._timer = timer
        self._bans = bans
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

    def input_allowance(self, address: str) -> Allowance | None:
        """In bytes, for one connection."""
        if self.origin(address).exempt:
            return None
        return Allowance(1 / (self._limits.commands_per_second * BYTES_PER_COMMAND), BYTES_AT_ONCE)

    def try_password(
        self,
        origin: Origin,
        hasher: Hasher,
        hashed: str,
        password: str,
        done: Callable[[bool], None],
    ) -> Pending:
        """Hanging up first counts as a failure too, or it would buy hashing without limit."""

        def checked(right: bool) -> None:
            if not right:
                self.failed_logins.spend(origin)
            done(right)

        def abandon() -> None:
            self.failed_logins.spend(origin)
            pending.cancel()

        pending = hasher.verify(hashed, password, checked)
        return _Attempt(abandon)

    def admit(self, origin: Origin) -> None:
        if not origin.exempt:
            self._check_bans(origin)
            if self._total >= self._limits.connections:
                raise Refused("The server is full. Please try again in a few minutes.")
            if self._open[origin.household] >= self._limits.connections_per_address:
                raise Refused("Too many connections from your address. Close one and try again.")
        self._open[origin.household] += 1
        self._total += 1

    def _check_bans(self, origin: Origin) -> None:
        now, ip = self._timer.now(), ip_address(origin.address)
        for ban in self._bans:
            if ban.network and ip in ban.network and ban.holds(now):
                raise Refused(f"Your address is banned {ban.term(now)}.")

    def release(self, origin: Origin) -> None:
        self._total -= 1
        self._open[origin.household] -= 1
        if not self._open[origin.household]:
            del self._open[origin.household]
