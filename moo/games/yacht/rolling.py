"""What each keep is worth, given what each final roll is worth.

Rolling several dice is rolling them one at a time. So a keep is worth the mean of the six keeps
that have one more die, and the best keep in some dice is all of them, or the best in one fewer.
"""

from collections.abc import Sequence
from itertools import combinations_with_replacement
from operator import itemgetter

from moo.gamekit.dice import FACES, Dice
from moo.gamekit.turns import less
from moo.games.yacht.boxes import BOXES, DICE, points

# Every set of dice from five down to none. A list of worths is in this order.
KEEPS: list[Dice] = [
    keep for size in range(DICE, -1, -1) for keep in combinations_with_replacement(FACES, size)
]
PLACE = {keep: place for place, keep in enumerate(KEEPS)}
ROLLS = [keep for keep in KEEPS if len(keep) == DICE]
# For each box, what each roll scores there.
POINTS = [[points(roll)[box] for roll in ROLLS] for box in BOXES]

_ONE_MORE = [
    itemgetter(*(PLACE[tuple(sorted((*keep, face)))] for face in FACES))
    for keep in KEEPS[len(ROLLS) :]
]
_SELF_OR_ONE_FEWER = [
    (PLACE[keep], itemgetter(PLACE[keep], *{PLACE[less(keep, [face])] for face in keep}))
    for keep in reversed(KEEPS[:-1])
]


def before_rolling(rolls: Sequence[float]) -> list[float]:
    """The worth of each keep, from that of each roll."""
    worths = list(rolls)
    for outcomes in _ONE_MORE:
        worths.append(sum(outcomes(worths)) / len(FACES))
    return worths


def before_keeping(keeps: Sequence[float]) -> list[float]:
    """The worth of each roll, from that of each keep."""
    worths = list(keeps)
    for place, choices in _SELF_OR_ONE_FEWER:
        worths[place] = max(choices(worths))
    return worths[: len(ROLLS)]
