"""How much of the server's time programs may have. It waits for each, on its only thread."""

from collections.abc import Callable, Hashable
from typing import TypeVar

from moo.model.rate_limit import RateLimit
from moo.sandbox.port import Sandbox, Script

T = TypeVar("T")

# In milliseconds. A program is started only within these, and then has its own limit.
FOR_ALL_AT_ONCE, FOR_ALL_IN_A_SECOND = 20, 650
FOR_ONE_AT_ONCE, FOR_ONE_IN_A_MINUTE = 500, 2000  # One owner, or one table.
FOR_A_JOB = 15

SECONDS_BETWEEN_RETRIES = 0.002
MOST_PAYERS = 10_000


class Busy(Exception):
    """The job is undone, and runs again after the wait. Others are served meanwhile."""

    def __init__(self, seconds: float) -> None:
        self.seconds = seconds


class ProgramTime:
    def __init__(self, sandbox: Sandbox, now: Callable[[], float]) -> None:
        self._sandbox, self._now = sandbox, now
        self._shared = RateLimit(1 / FOR_ALL_IN_A_SECOND, FOR_ALL_AT_ONCE)
        self._by_payer: dict[Hashable, RateLimit] = {}
        self._last_retry = 0.0
        self.used_by_job = 0.0  # Whoever starts a job sets it back.

    @property
    def job_is_spent(self) -> bool:
        return self.used_by_job >= FOR_A_JOB

    def wait_for(self, payer: Hashable) -> float:
        used = self._by_payer.get(payer)
        return used.wait(self._now()) if used else 0

    def check(self, source: str, payer: Hashable) -> None:
        self._timed(lambda: self._sandbox.check(source), payer)

    def run(self, script: Script, payer: Hashable) -> str:
        return self._timed(lambda: self._sandbox.run(script), payer)

    def run_for_table(self, script: Script, table: int) -> str:
        """A table that has had its time is slowed down, and nobody loses a game by it."""
        if not self.used_by_job and (wait := self.wait_for(("table", table))):
            raise Busy(wait)
        return self.run(script, ("table", table))

    def _timed(self, work: Callable[[], T], payer: Hashable) -> T:
        now, before = self._now(), self._sandbox.seconds
        # A job that has begun is let finish, or a long one would never be.
        if not self.used_by_job and (wait := self._shared.wait(now)):
            self._last_retry = max(self._last_retry, now + wait) + SECONDS_BETWEEN_RETRIES
            raise Busy(self._last_retry - now)
        try:
            return work()
        finally:
            self._spend(payer, now, 1000 * (self._sandbox.seconds - before))

    def _spend(self, payer: Hashable, now: float, milliseconds: float) -> None:
        self.used_by_job += milliseconds
        self._shared.spend(now, milliseconds)
        used = self._by_payer.pop(payer, RateLimit(60 / FOR_ONE_IN_A_MINUTE, FOR_ONE_AT_ONCE))
        used.spend(now, milliseconds)
        self._by_payer[payer] = used
        if len(self._by_payer) > MOST_PAYERS:
            del self._by_payer[next(iter(self._by_payer))]
