"""Work out Yacht's best average from every sheet, and write the table that the game reads."""

from itertools import product

import numpy as np

from moo.gamekit.dice import FACES
from moo.gamekit.turns import less
from moo.games.yacht.boxes import BONUS, BONUS_AT, BOXES, DICE, UPPER
from moo.games.yacht.rolling import KEEPS, PLACE, POINTS, ROLLS
from moo.games.yacht.strategy import LOWER_SETS, PATH, SCALE, TOTALS, UPPER_SETS
from tools.arrays import Array

EVERY_BOX = (1 << len(BOXES)) - 1

_BY_SIZE = [[keep for keep in KEEPS if len(keep) == size] for size in range(DICE + 1)]
_PLACES = [np.array([PLACE[keep] for keep in keeps]) for keeps in _BY_SIZE]
_ONE_MORE = [
    np.array([[PLACE[tuple(sorted((*keep, face)))] for keep in keeps] for face in FACES])
    for keeps in _BY_SIZE[:DICE]
]
_ONE_FEWER = [
    np.array([[PLACE[less(keep, [keep[die]])] for keep in keeps] for die in range(size)])
    for size, keeps in enumerate(_BY_SIZE)
]


def solve(boxes: int = EVERY_BOX) -> Array:
    """The points to come, by open boxes and upper total, wherever only these boxes are open."""
    to_come, totals = np.zeros((EVERY_BOX + 1, TOTALS)), np.arange(TOTALS)
    gains = [np.array(column)[:, None] for column in POINTS]
    afters = [np.minimum(totals + gains[box] * (box in UPPER), BONUS_AT) for box in BOXES]
    earned = [
        gains[box] + BONUS * ((totals < BONUS_AT) & (afters[box] == BONUS_AT)) for box in BOXES
    ]
    for open_ in range(1, EVERY_BOX + 1):
        if open_ & ~boxes:
            continue
        worths = np.zeros((len(KEEPS), TOTALS))
        rolls = worths[: len(ROLLS)]
        for box in (box for box in BOXES if open_ >> box & 1):
            np.maximum(rolls, earned[box] + to_come[open_ ^ 1 << box][afters[box]], out=rolls)
        for step in (_roll, _keep, _roll, _keep, _roll):
            step(worths)
        to_come[open_] = worths[PLACE[()]]
    return to_come


def _roll(worths: Array) -> None:
    for size in reversed(range(DICE)):
        worths[_PLACES[size]] = worths[_ONE_MORE[size]].mean(axis=0)


def _keep(worths: Array) -> None:
    for size in range(1, DICE + 1):
        places = _PLACES[size]
        worths[places] = np.maximum(worths[places], worths[_ONE_FEWER[size]].max(axis=0))


def possible_totals(open_: int) -> set[int]:
    """What the upper boxes that are filled can add up to."""
    totals = {0}
    for box in (box for box in UPPER if not open_ >> box & 1):
        totals = {min(total + gain, BONUS_AT) for total, gain in product(totals, set(POINTS[box]))}
    return totals


def table() -> bytes:
    """What `moo.games.yacht.strategy` reads. Equal blocks are stored once."""
    scaled = np.rint(solve() * SCALE).reshape(LOWER_SETS, UPPER_SETS, TOTALS)
    index = np.zeros((UPPER_SETS, TOTALS), "<u2")
    blocks: dict[bytes, int] = {}
    for open_ in range(UPPER_SETS):
        for total in sorted(possible_totals(open_)):
            block = scaled[:, open_, total].astype("<u2").tobytes()
            index[open_, total] = blocks.setdefault(block, len(blocks))
    return index.tobytes() + b"".join(blocks)


if __name__ == "__main__":
    PATH.write_bytes(table())
