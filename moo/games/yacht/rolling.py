"""What each keep is worth, given what each final roll is worth.

Rolling several dice is rolling them one at a time. So a keep is worth the mean of the six keeps
that have one more die, and the best keep in some dice is all of them, or the best in one fewer.
"""

from collections.abc import Mapping, Sequence
from functools import cache
from itertools import combinations_with_replacement

from moo.gamekit.dice import FACES, Dice
from moo.gamekit.keeping import selections
from moo.games.yacht.boxes import BOXES, DICE, Box, points

# Every set of dice from five down to none. A list of worths is in this order.
KEEPS: list[Dice] = [
    keep for size in range(DICE, -1, -1) for keep in combinations_with_replacement(FACES, size)
]
PLACE = {keep: place for place, keep in enumerate(KEEPS)}
ROLLS = [keep for keep in KEEPS if len(keep) == DICE]
# For each box, what each roll scores there.
POINTS = [[points(roll)[box] for roll in ROLLS] for box in BOXES]
# For each box, the places of the rolls that make each score.
SCORING = [
    {
        gain: [place for place, made in enumerate(column) if made == gain]
        for gain in sorted(set(column))
    }
    for column in POINTS
]

# The place of each keep that leaves dice to roll, and then those of the six with one more die.
_ONE_MORE = [
    (PLACE[keep], tuple(PLACE[tuple(sorted((*keep, face)))] for face in FACES))
    for keep in KEEPS[len(ROLLS) :]
]


@cache
def keeps_in(roll: Dice) -> list[int]:
    """The places of the keeps that leave something to roll, largest first."""
    return [PLACE[keep] for keep in selections(roll)[1:]]


# These three are most of what an expert costs, and calling `sum` and `max` would double it.
def before_scoring(fillings: Mapping[Box, Mapping[int, float]]) -> list[float]:
    """The worth of each roll, from that of each score in each open box."""
    least = max([min(by_gain.values()) for by_gain in fillings.values()])
    worths = [least] * len(ROLLS)
    for box, by_gain in fillings.items():
        for gain, worth in by_gain.items():
            if worth > least:
                for place in SCORING[box][gain]:
                    if worths[place] < worth:
                        worths[place] = worth
    return worths


def before_rolling(rolls: Sequence[float]) -> list[float]:
    """The worth of each keep, from that of each roll."""
    worths = list(rolls)
    for _, (a, b, c, d, e, f) in _ONE_MORE:
        worths.append((worths[a] + worths[b] + worths[c] + worths[d] + worths[e] + worths[f]) / 6.0)
    return worths


def before_keeping(keeps: Sequence[float]) -> list[float]:
    """The worth of each roll, from that of each keep."""
    worths = list(keeps)
    for place, larger in reversed(_ONE_MORE):
        worth = worths[place]
        for other in larger:
            if worths[other] < worth:
                worths[other] = worth
    return worths[: len(ROLLS)]
