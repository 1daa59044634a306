"""Samples of the betting in a two-player hand of hold'em, laid out so that numpy can walk them.

A sample has one depth of stack, and one size for each raise. That is mostly the expert's own, and
otherwise any legal size, so that the strategy learns an answer to all of them.
"""

from collections import Counter
from math import exp, inf, log, sqrt
from random import Random
from typing import TypeAlias

import numpy as np
from attrs import frozen
from numpy.typing import NDArray

from moo.games.holdem.computer.situation import Key, Situation, band
from tools.arrays import Array
from tools.holdem_deals import RIVER

Indices: TypeAlias = NDArray[np.intp]
# What a player goes by: the situation, and the size on offer if that is not the usual one.
Choice: TypeAlias = tuple[Key, int | None]

ODD_SIZES = 0.5  # How often a raise is not of the expert's size.
ODD_WEIGHTS = (1, 4, 1)  # Of the minimum, any size between, and all in.
_OTHER_SIDE = str.maketrans("mr", "rm")


@frozen
class Node:
    """One point in the betting, in each of the samples that reach it."""

    street: int
    button: bool
    rows: Indices  # Of each sample's choice, in the tables of this street.
    stakes: Array
    owed: Array
    after_call: "Branch | None"  # A check counts as a call. Other samples go to a showdown.
    after_raise: "Branch | None"


Branch: TypeAlias = tuple[Indices, Node]  # The samples that go on, and where to.


class Forest:
    def __init__(self, trees: int, samples: int, deepest: float) -> None:
        self._random = Random(0)
        # By street. Each choice has a row, which says whether it may call, raise and fold.
        self.rows: list[dict[Choice, int]] = [{} for _ in range(RIVER + 1)]
        self.legal: list[list[tuple[bool, bool, bool]]] = [[] for _ in range(RIVER + 1)]
        self.met: Counter[Choice] = Counter()
        self.roots = [
            self._node([self._first_turn(deepest) for _ in range(samples)]) for _ in range(trees)
        ]

    def _first_turn(self, deepest: float) -> Situation:
        stack = self._random.uniform(1.01, sqrt(deepest)) ** 2
        return Situation(0, True, "", False, stake=0.5, owed=0.5, behind=stack - 1)

    def _node(self, samples: list[Situation]) -> Node:
        rows, sizes = zip(*map(self._choice, samples), strict=True)
        return Node(
            samples[0].street,
            samples[0].button,
            np.array(rows),
            np.array([[now.stake] for now in samples], dtype=np.float32),
            np.array([[now.owed] for now in samples], dtype=np.float32),
            self._branch(list(map(_after_call, samples))),
            self._branch(list(map(_after_raise, samples, sizes))),
        )

    def _branch(self, samples: list[Situation | None]) -> Branch | None:
        going_on = {index: now for index, now in enumerate(samples) if now}
        return (np.array(list(going_on)), self._node(list(going_on.values()))) if going_on else None

    def _choice(self, now: Situation) -> tuple[int, float]:
        """Its row, and what a raise would add: nothing if none is allowed."""
        random, added, odd = self._random, now.usual_raise(), None
        if added and random.random() < ODD_SIZES:
            between = exp(random.uniform(log(0.25), log(3)))
            [share] = random.choices((0, between, inf), ODD_WEIGHTS)
            added = min(max(share * now.pot, now.owed, 1), now.behind)
            odd = band(added / now.pot, 2, random)
        choice, rows = (now.key(random), odd), self.rows[now.street]
        if choice not in rows:
            rows[choice] = len(rows)
            self.legal[now.street].append((True, added > 0, now.owed > 0))
        self.met[choice] += 1
        return rows[choice], added


def _after_call(now: Situation) -> Situation | None:
    stake, to_rival = now.stake + now.owed, now.raisers.translate(_OTHER_SIDE)
    spoke_first = not (now.button or now.owed) if now.street else now.button and not now.raisers
    if spoke_first:
        return Situation(now.street, not now.button, to_rival, False, stake, 0, now.behind)
    if now.street == RIVER or not now.behind:
        return None
    raisers = to_rival if now.button else now.raisers
    return Situation(now.street + 1, False, raisers, False, stake, 0, now.behind)


def _after_raise(now: Situation, added: float) -> Situation | None:
    if not added:
        return None
    raisers = (now.raisers.replace("m", "") + "m").translate(_OTHER_SIDE)
    stake, raised = now.stake + now.owed, bool(now.street and now.owed)
    return Situation(now.street, not now.button, raisers, raised, stake, added, now.behind - added)
