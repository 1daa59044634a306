"""Make hold'em's strategy for two players: `python -m tools.holdem_solver`.

Discounted counterfactual regret minimisation for chips, over every bucket at once. Each pass
walks one tree of the forest. The players' buckets are taken to be independent of each other.
"""

from collections.abc import Iterator
from itertools import cycle

import numpy as np

from moo.games.holdem.computer import heads_up
from moo.games.holdem.computer.situation import DEEPEST
from tools.arrays import Array, add_rows
from tools.holdem_deals import SIZES, Deals
from tools.holdem_tree import Forest, Indices, Node

DEALS = 80_000
TREES = 24
SAMPLES = 1200  # In a tree.
# More passes make it easier to exploit, for a rival who remembers what a situation leaves out.
PASSES = 240
TREMBLE = 0.001  # Every move is made at least this often, so every line has an answer.
NOISE = 0.12  # A move that is made less often than this is dropped from the table.
FEWEST_SAMPLES = 5  # A situation that is met less often is left to the rules of thumb.
CALL, RAISE, FOLD = range(3)
_TIE_BREAK = 1e-30  # Decides where nothing has been learnt.


class Learner:
    """The strategy on one street, by row, move and bucket."""

    def __init__(self, legal: list[tuple[bool, bool, bool]], buckets: int) -> None:
        self.legal = np.array(legal, dtype=np.float32).reshape(-1, 3, 1)
        shape = (len(legal), 3, buckets)
        self.regrets, self.played, self.gains = np.zeros((3, *shape), dtype=np.float32)
        self.reached = np.zeros((len(legal), 1, buckets), dtype=np.float32)
        self.strategy = self._match_regrets()

    def note(self, rows: Indices, gains: Array, mine: Array, theirs: Array) -> None:
        """Many histories share a row, so each counts for as often as it really comes about."""
        add_rows(self.gains, rows, gains * mine[:, None])
        add_rows(self.reached, rows, mine * _total(theirs))

    def learn(self, weight: int) -> None:
        """Later passes weigh more, as the early ones are mostly noise."""
        expected = (self.strategy * self.gains).sum(axis=1, keepdims=True)
        self.regrets[self.regrets < 0] /= 2
        self.regrets += weight * (self.gains - expected) * self.legal
        self.played += weight**2 * self.reached * self.strategy
        self.gains[:] = self.reached[:] = 0
        self.strategy = self._match_regrets()

    def average(self) -> Array:
        shares = _shares(self.played + _TIE_BREAK * self.strategy)
        return _shares(shares * (shares >= NOISE))

    def _match_regrets(self) -> Array:
        liked = self.regrets.clip(0) + _TIE_BREAK * self.legal
        return _shares(_shares(liked) + TREMBLE * self.legal)


class Solver:
    def __init__(self, deals: Deals, forest: Forest) -> None:
        self.deals = deals
        self.forest = forest
        self.learners = list(map(Learner, forest.legal, SIZES))

    def improve(self, passes: int) -> None:
        for weight, root in zip(range(1, passes + 1), cycle(self.forest.roots)):
            dealt = np.tile(self.deals.shares, (len(root.rows), 1))
            self._decide(root, dealt, dealt)
            for learner in self.learners:
                learner.learn(weight)

    def _decide(self, node: Node, mine: Array, theirs: Array) -> tuple[Array, Array]:
        """From each player's range, what each of their buckets wins. The one on turn is first."""
        learner = self.learners[node.street]
        strategy = learner.strategy[node.rows]
        ranges = strategy * mine[:, None]
        gains = np.zeros_like(strategy)
        gains[:, CALL], their_gains = self._call(node, ranges[:, CALL], theirs)
        if node.after_raise:
            some, after = node.after_raise
            answer, gains[some, RAISE] = self._decide(after, theirs[some], ranges[some, RAISE])
            their_gains[some] += answer
        gains[:, FOLD] = -node.stakes * _total(theirs)
        their_gains += node.stakes * _total(ranges[:, FOLD])
        learner.note(node.rows, gains, mine, theirs)
        return (strategy * gains).sum(axis=1), their_gains

    def _call(self, node: Node, mine: Array, theirs: Array) -> tuple[Array, Array]:
        ranges = np.array((mine, theirs))
        gains = (node.stakes + node.owed) * (ranges[::-1] @ self.deals.edges[node.street].T)
        if node.after_call:
            some, after = node.after_call
            turns = 1 if after.button == node.button else -1
            if after.street == node.street:
                gains[::turns, some] = self._decide(after, *ranges[::turns, some])
            else:
                moves = self.deals.moves[node.street]
                later = self._decide(after, *ranges[::turns, some] @ moves)
                gains[::turns, some] = np.array(later) @ moves.T
        return gains[0], gains[1]

    def lines(self) -> Iterator[str]:
        for rows, learner in zip(self.forest.rows, self.learners, strict=True):
            parts = np.rint(heads_up.PARTS * learner.average())
            for (key, odd), row in rows.items():
                if odd is None and self.forest.met[key, odd] >= FEWEST_SAMPLES:
                    folds, raises = (_digits(parts[row, move]) for move in (FOLD, RAISE))
                    yield f"{heads_up.label(key)} {folds} {raises}\n"


def _total(ranges: Array) -> Array:
    return np.asarray(ranges.sum(axis=1, keepdims=True))


def _shares(by_move: Array) -> Array:
    return by_move / _total(by_move)


def _digits(parts: Array) -> str:
    return "".join(str(int(part)) for part in parts)


def solve(deals: Deals, forest: Forest, passes: int) -> str:
    solver = Solver(deals, forest)
    solver.improve(passes)
    return "".join(sorted(solver.lines()))


if __name__ == "__main__":
    heads_up.TABLE.write_text(solve(Deals(DEALS), Forest(TREES, SAMPLES, DEEPEST), PASSES))
