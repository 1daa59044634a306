"""Argon2id, in threads, so that a crowd logging in does not hold up those who are playing."""

import logging
import os
import sys
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from hashlib import sha256
from typing import TypeVar

from argon2 import PasswordHasher, Type, extract_parameters
from argon2.exceptions import VerifyMismatchError

from moo.app.ports import Cancellable, Verdict
from moo.model.settings import Passwords
from moo.text.refusal import Refused

log = logging.getLogger(__name__)

T = TypeVar("T")

# A core is left for those who are playing. Each thread takes `passwords.memory_kib` of memory.
THREADS = min(max((os.cpu_count() or 1) - 1, 1), 4)
BUSY_JOBS = 30


def argon2id(cost: Passwords) -> PasswordHasher:
    return PasswordHasher(
        time_cost=cost.iterations, memory_cost=cost.memory_kib, parallelism=1, type=Type.ID
    )


class _Job:
    __slots__ = ("cancelled",)

    def __init__(self) -> None:
        self.cancelled = False

    def cancel(self) -> None:
        self.cancelled = True


class ThreadedHasher:
    def __init__(
        self, settings: Passwords, on_main_thread: Callable[[Callable[[], None]], object]
    ) -> None:
        self._argon2 = argon2id(settings)
        self._on_main_thread = on_main_thread
        self._most_jobs = settings.queue
        # A cancelled job counts until a thread has passed over it, or the queue could grow freely.
        self._jobs: set[_Job] = set()
        self._closed = False
        self._pool = ThreadPoolExecutor(THREADS, "hasher", initializer=_lower_priority)

    def hash(self, password: str, done: Callable[[str | None], None]) -> Cancellable:
        return self._start(lambda: self._argon2.hash(password), None, done)

    def verify(
        self, hashed: str, spellings: Sequence[str], done: Callable[[Verdict], None]
    ) -> Cancellable:
        return self._start(lambda: _verdict(self._argon2, hashed, spellings), Verdict(False), done)

    def is_busy(self) -> bool:
        return len(self._jobs) >= BUSY_JOBS

    def close(self) -> None:
        """Drop all the work, without waiting for any."""
        self._closed = True
        for job in self._jobs:
            job.cancel()
        self._pool.shutdown(wait=False, cancel_futures=True)

    def _start(self, work: Callable[[], T], failed: T, done: Callable[[T], None]) -> Cancellable:
        if self._closed or len(self._jobs) >= self._most_jobs:
            raise Refused("The server is too busy to check a password. Try again in a minute.")
        job = _Job()

        def run() -> None:
            result = failed if job.cancelled else _attempt(work, failed)
            self._on_main_thread(lambda: finish(result))

        def finish(result: T) -> None:
            self._jobs.remove(job)
            if not job.cancelled:
                done(result)

        self._jobs.add(job)
        self._pool.submit(run)
        return job


def _verdict(argon2: PasswordHasher, hashed: str, spellings: Sequence[str]) -> Verdict:
    right = next((each for each in spellings if _matches(argon2, hashed, each)), None)
    if right is None:
        return Verdict(False)
    cost = extract_parameters(hashed)
    is_cheap = cost.memory_cost < argon2.memory_cost or cost.time_cost < argon2.time_cost
    if right == spellings[0] and not is_cheap:
        return Verdict(True)
    # The salt comes from the old one's, so that two logins at once arrive at the same hash.
    salt = sha256(hashed.encode()).digest()[: argon2.salt_len]
    return Verdict(True, _attempt(lambda: argon2.hash(spellings[0], salt=salt), None))


def _matches(argon2: PasswordHasher, hashed: str, password: str) -> bool:
    try:
        return argon2.verify(hashed, password)
    except VerifyMismatchError:
        return False


def _attempt(work: Callable[[], T], failed: T) -> T:
    try:
        return work()
    except Exception as error:
        # Only its kind: the error itself may quote the password.
        log.error("A password could not be hashed or checked: %s.", type(error).__name__)
        return failed


def _lower_priority() -> None:
    # Elsewhere, niceness belongs to the whole process and not to one thread.
    if sys.platform == "linux":
        with suppress(OSError):
            os.nice(10)
