"""The application's clock, on the reactor."""

import time
from collections.abc import Callable
from typing import Any

from twisted.internet.base import DelayedCall

from moo.app.ports import Cancellable


class ReactorClock:
    now = staticmethod(time.time)
    elapsed = staticmethod(time.monotonic)
    cpu = staticmethod(time.thread_time)

    def __init__(self, reactor: Any) -> None:
        self._reactor = reactor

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
