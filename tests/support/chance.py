"""Chance that a test controls."""

from collections import deque
from random import Random


class Scripted:
    """Gives these outcomes in order, and seeded ones once they run out."""

    def __init__(self, outcomes=(), seed=0):
        self.outcomes = deque(outcomes)
        self._random = Random(seed)

    def randint(self, a, b):
        return self.choice(range(a, b + 1))

    def choice(self, seq):
        if not self.outcomes:
            return self._random.choice(seq)
        outcome = self.outcomes.popleft()
        assert outcome in seq, f"the script's {outcome!r} cannot be drawn from {seq!r}"
        return outcome

    def random(self):
        return self.outcomes.popleft() if self.outcomes else self._random.random()


class Recorded(Scripted):
    """Remembers each draw, with everything that it could have been."""

    def __init__(self, seed):
        super().__init__(seed=seed)
        self.draws = []

    def choice(self, seq):
        self.draws.append((super().choice(seq), seq))
        return self.draws[-1][0]

    def random(self):
        self.draws.append((super().random(), (0.0, 0.5, 0.999)))
        return self.draws[-1][0]
