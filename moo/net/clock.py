"""The application's clock, on the reactor."""

import time
from collections.abc import Callable
from typing import Any

from twisted.internet.base import DelayedCall

from moo.app.ports import Cancellable

CPU_READING_SECONDS = 0.001  # How long one reading of the CPU clock is relied on.


class ReactorClock:
    now = staticmethod(time.time)
    elapsed = staticmethod(time.monotonic)

    def __init__(self, reactor: Any) -> None:
        self._reactor = reactor
        self._read_at, self._cpu_then = time.perf_counter(), time.thread_time()

    def cpu(self) -> float:
        """The CPU clock costs a system call, so between readings the thread counts as working."""
        at = time.perf_counter()
        if at - self._read_at > CPU_READING_SECONDS:
            self._read_at, self._cpu_then = at, time.thread_time()
        return self._cpu_then + (at - self._read_at)

    def call_later(self, seconds: float, action: Callable[[], None]) -> Cancellable:
        return _Call(self._reactor.callLater(max(seconds, 0), action))


class _Call:
    """Unlike Twisted's own, it may be cancelled twice, or too late."""

    __slots__ = ("_call",)

    def __init__(self, call: DelayedCall) -> None:
        self._call = call

    def cancel(self) -> None:
        if self._call.active():
            self._call.cancel()
