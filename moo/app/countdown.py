"""The countdown of `@shutdown`."""

from collections.abc import Callable

from attrs import Factory, frozen

from moo.app.delivery import Delivery
from moo.app.ports import Cancellable, Clock

LAST_WARNING_SECONDS = 10


@frozen
class Countdown:
    delivery: Delivery
    clock: Clock
    stop: Callable[[], None]
    _timers: list[Cancellable] = Factory(list)

    @property
    def is_running(self) -> bool:
        return bool(self._timers)

    def set(self, seconds: float | None) -> None:
        """None calls it off."""
        while self._timers:
            self._timers.pop().cancel()
        if seconds is not None:
            self._timers.append(self.clock.call_later(seconds, self.stop))
            if seconds > LAST_WARNING_SECONDS * 2:
                warn_in = seconds - LAST_WARNING_SECONDS
                self._timers.append(self.clock.call_later(warn_in, self._last_warning))

    def _last_warning(self) -> None:
        for connection in list(self.delivery.playing.values()):
            connection.say(f"The server shuts down in {LAST_WARNING_SECONDS} seconds.")
            connection.output.flush()
