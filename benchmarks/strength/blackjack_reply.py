"""The best bets against a player's mix, by working back from the last round of a game of two.

It is a model. Chips are rescaled after each round so that the leader has 500, and both seats play
their cards by the chart, except in the last round, when both play perfectly to finish first.
"""

from collections.abc import Callable
from functools import cache, partial
from itertools import combinations_with_replacement, product
from random import Random
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from benchmarks.strength.arena import Strategy
from benchmarks.strength.blackjack_showdown import GAINS, Floats, Play, worth
from moo.gamekit.casino.state import CasinoRounds
from moo.games.blackjack.state import Public
from moo.rules import Seat, View

# From the seats' chips and the stakes that each may make, how often the first seat wins.
Round: TypeAlias = Callable[[tuple[int, int], Floats, Floats], Floats]

_CHIPS, _MINIMUM = 500, 10
_LEADS = (*range(-480, -100, 10), *range(-100, 0, 5), -1, *range(0, 100, 5), *range(100, 490, 10))
_DRAWS = 144
_WAYS = len(GAINS)
# For each of the first seat's gains, how many of the second's it is enough against.
_RACES = np.array(list(combinations_with_replacement(range(_WAYS + 1), _WAYS)))
_DIGITS = (_WAYS + 1) ** np.arange(_WAYS)[::-1]  # To look a race up by.


class _Even(Random):
    """Draws that cover their range evenly, so that the reply has no sampling noise to fit."""

    def __init__(self, index: int) -> None:
        self._draws = iter(((index + 0.5) / _DRAWS, (index * 89 + 0.5) / _DRAWS % 1))

    def random(self) -> float:
        return next(self._draws)


def best_reply(player: Strategy, rounds: int = 10) -> float:
    """The share of games that it wins, over both seats."""
    first, second = (_from_level(player, seat, rounds) for seat in (0, 1))
    return (first + 1 - second) / 2


def _from_level(player: Strategy, seat: Seat, rounds: int) -> float:
    """How often the first seat wins, when `seat` makes the best bets."""
    play: Round = _last_round
    for number in range(rounds, 0, -1):
        values = []
        for lead in _LEADS:
            chips = (_CHIPS + min(lead, 0), _CHIPS - max(lead, 0))
            casino = CasinoRounds(_MINIMUM, rounds, number, chips, (0, 1), (0, 1))
            (theirs, mix), ours = _mix(player, casino, 1 - seat), _stakes(chips[seat], abs(lead))
            if seat == 0:
                values.append((play(chips, ours, theirs) @ mix).max())
            else:
                values.append((mix @ play(chips, theirs, ours)).min())
        play = partial(_earlier_round, values)
    return float(values[_LEADS.index(0)])


def _mix(player: Strategy, casino: CasinoRounds, seat: Seat) -> tuple[Floats, Floats]:
    view = View(seat, ("Seat0", "Seat1"), Public(casino), 0)
    bets = [player(view, _Even(index)).removeprefix("bet ") for index in range(_DRAWS)]
    stakes, counts = np.unique([float(bet) for bet in bets], return_counts=True)
    return stakes, counts / _DRAWS


def _stakes(chips: int, gap: int) -> Floats:
    stakes = (*range(0, 60, 5), *range(60, chips, 10), gap - 1, gap, gap + 1, chips // 2, chips)
    return np.unique(np.clip(stakes, _MINIMUM, chips)).astype(float)


def _outcomes(chips: tuple[int, int], first: Floats, second: Floats) -> tuple[Floats, Floats]:
    """Each seat's chips afterwards, by the two stakes and then the two gains."""
    ends = [
        held + np.floor(np.outer(s, GAINS)) for held, s in zip(chips, (first, second), strict=True)
    ]
    return ends[0][:, None, :, None], ends[1][None, :, None, :]


def _doubling(chips: tuple[int, int], first: Floats, second: Floats) -> NDArray[np.int64]:
    """By the two stakes, which part of a `_table` applies."""
    return np.asarray(np.add.outer(2 * (2 * first <= chips[0]), 2 * second <= chips[1]))


def _last_round(chips: tuple[int, int], first: Floats, second: Floats) -> Floats:
    ours, theirs = _outcomes(chips, first, second)
    races = np.searchsorted(_RACES @ _DIGITS, (ours >= theirs).sum(axis=3) @ _DIGITS)
    return np.asarray(_table("to finish first")[_doubling(chips, first, second), races])


def _earlier_round(
    values: list[float], chips: tuple[int, int], first: Floats, second: Floats
) -> Floats:
    ours, theirs = _outcomes(chips, first, second)
    leads = np.floor((ours - theirs) * _CHIPS / np.maximum(ours, theirs).clip(1))
    chances = _table("by the chart")[_doubling(chips, first, second)]
    return np.asarray((np.interp(leads, _LEADS, values).reshape(chances.shape) * chances).sum(2))


@cache
def _table(play: Play) -> Floats:
    """By who may double: the chance of each pair of gains, or else of winning each race."""
    payoffs = np.eye(_WAYS**2).reshape(_WAYS, _WAYS, -1)
    if play == "to finish first":
        payoffs = (np.arange(_WAYS)[:, None] < _RACES.T[:, None]).astype(float)
    return np.array([worth(payoffs, (a, b), play) for a, b in product((False, True), repeat=2)])
