"""How one round of blackjack ends for two players, whose hands meet the same dealer."""

from collections import defaultdict
from functools import cache
from typing import Literal, TypeAlias

import numpy as np
from numpy.typing import NDArray

from moo.games.blackjack import odds
from moo.games.blackjack.hands import BEST, total
from moo.games.blackjack.last_hand import BUST, DEALER_ENDS, SHORT, draws, result

Floats: TypeAlias = NDArray[np.float64]
Hand: TypeAlias = tuple[int, bool]  # Its total, and whether that is soft.
Play: TypeAlias = Literal["by the chart", "to finish first"]

GAINS = (-2, -1, 0, 1, 1.5, 2)  # In bets.
_BLACKJACK = (BEST, True)
# A total, and how many times the bet rides on it. A blackjack comes after them all.
_ENDS = [(points, times) for points in range(SHORT, BUST + 1) for times in (1, 2)]


def worth(payoffs: Floats, may_double: tuple[bool, bool], play: Play) -> Floats:
    """For the first seat, from `payoffs[its gain, the other's gain, case]`, in each case."""
    deals, average = _deals(), np.zeros(payoffs.shape[2])
    natural = deals[_BLACKJACK]
    against_blackjack = np.array([0, 1 - natural, natural, 0, 0, 0])  # The chance of each gain.
    for up in odds.RANKS:
        showing, by_ends = total((up,)), np.zeros((len(_ENDS) + 1, len(_ENDS) + 1, len(average)))
        for dealer, chance in zip(DEALER_ENDS, odds.dealer_ends((up,)), strict=True):
            gains = [*(times * result(points, dealer) for points, times in _ENDS), 1.5]
            rows = [GAINS.index(gain) for gain in gains]
            by_ends += chance * payoffs[np.ix_(rows, rows)]
        # The second seat plays knowing how the first ended, and the first knowing its deal.
        second = -_played(-by_ends.swapaxes(0, 1), showing, may_double[1], play)
        first = _played(second.swapaxes(0, 1), showing, may_double[0], play)
        goes_on, dealt = sum(map(float, odds.chart("dealer")[str(showing)])), list(deals.values())
        average += goes_on * _weighted(first, np.array(dealt))
        average += (1 - goes_on) * _weighted(payoffs, against_blackjack)
    return average / len(odds.RANKS)


def _weighted(values: Floats, chances: Floats) -> Floats:
    return np.tensordot(np.outer(chances, chances), values)


def _played(by_end: Floats, showing: int, may_double: bool, play: Play) -> Floats:
    """What each deal is worth, from what each end is."""

    def ending(points: int, times: int) -> Floats:
        return np.asarray(by_end[_ENDS.index((max(points, SHORT), times))])

    @cache
    def value(hand: Hand, doubles: bool) -> Floats:
        options = {"stand": ending(hand[0], 1)}
        if hand[0] >= BEST:
            return options["stand"]
        options["hit"] = np.sum([p * value(drawn, False) for drawn, p in draws(*hand)], axis=0)
        if doubles:
            options["double"] = np.sum([p * ending(t, 2) for (t, _), p in draws(*hand)], axis=0)
        if play == "by the chart":
            return options[odds.chart_play(*hand, showing, doubles)]
        return np.asarray(np.max(list(options.values()), axis=0))

    return np.array([by_end[-1] if h == _BLACKJACK else value(h, may_double) for h in _deals()])


@cache
def _deals() -> dict[Hand, float]:
    deals: dict[Hand, float] = defaultdict(float)
    for first, chance in draws(0, False):
        for hand, share in draws(*first):
            deals[hand] += chance * share
    return deals
