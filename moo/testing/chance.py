"""Chance that a test controls."""

from collections import deque
from collections.abc import Iterable, Sequence
from random import Random
from typing import Any, NamedTuple, TypeVar

Item = TypeVar("Item")

FRACTIONS = (0.0, 0.25, 0.5, 0.75, 0.999)  # These stand for all that `random` can give.


class Draw(NamedTuple):
    outcome: Any
    among: Sequence[Any]


class Impossible(AssertionError):
    def __init__(self, outcome: object, among: object) -> None:
        super().__init__(f"With the same luck, {outcome!r} cannot be drawn from {among!r}.")


class Scripted:
    """Gives these outcomes in order, and seeded ones once they run out."""

    def __init__(self, outcomes: Iterable[Any] = (), seed: float = 0) -> None:
        self.outcomes = deque(outcomes)
        self._random = Random(seed)

    def randint(self, a: int, b: int) -> int:
        return self.choice(range(a, b + 1))

    def choice(self, seq: Sequence[Item]) -> Item:
        if not self.outcomes:
            return self._random.choice(seq)
        outcome: Item = self.outcomes.popleft()
        if outcome not in seq:
            raise Impossible(outcome, seq)
        return outcome

    def random(self) -> float:
        outcome = self.outcomes.popleft() if self.outcomes else self._random.random()
        if not isinstance(outcome, float):
            raise Impossible(outcome, "0 to 1")
        return outcome


class Recorded(Scripted):
    """Remembers each draw, with everything that it could have been."""

    def __init__(self, seed: float) -> None:
        super().__init__(seed=seed)
        self.draws: list[Draw] = []

    def choice(self, seq: Sequence[Item]) -> Item:
        outcome = super().choice(seq)
        # A list is copied, because the engine may go on to take the card out of it.
        self.draws.append(Draw(outcome, seq if isinstance(seq, range) else tuple(seq)))
        return outcome

    def random(self) -> float:
        outcome = super().random()
        self.draws.append(Draw(outcome, FRACTIONS))
        return outcome
