"""A rate, with a burst."""

from attrs import define


@define
class RateLimit:
    """Lets `burst` things happen at once, and after that one every `interval` seconds."""

    interval: float
    burst: float
    paid_until: float = float("-inf")

    def wait(self, now: float) -> float:
        return max(self.paid_until - now - self.interval * (self.burst - 1), 0)

    def spend(self, now: float, cost: float = 1) -> None:
        self.paid_until = max(self.paid_until, now) + self.interval * cost
