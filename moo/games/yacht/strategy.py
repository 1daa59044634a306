"""The play with the best average, from a table made by `python -m tools.yacht_solver`.

The table has the points still to come at the start of a turn, in 256ths. It is in blocks of 128,
one number for each set of open lower boxes. Before them is an index, which names the block for
each set of open upper boxes and each upper total. Every number is two bytes, the low one first.
"""

import sys
from array import array
from collections.abc import Sequence
from functools import cache, lru_cache
from operator import itemgetter
from pathlib import Path

from moo.gamekit.dice import Dice
from moo.games.yacht import rolling
from moo.games.yacht.boxes import (
    BONUS,
    BONUS_AT,
    BOXES,
    UPPER,
    Box,
    Sheet,
    open_boxes,
    points,
    upper_total,
)
from moo.games.yacht.state import Move

PATH = Path(__file__).with_name("table.bin")
SCALE = 256
UPPER_SETS, LOWER_SETS, TOTALS = 64, 128, BONUS_AT + 1


def to_come(sheet: Sheet) -> float:
    """The points that a sheet has yet to gain on average, between turns."""
    return stored(*_position(sheet))


def best_move(sheet: Sheet, dice: Dice, rolls_left: int) -> tuple[Move, float]:
    """With the points that the sheet then has yet to gain on average, this turn's included."""
    position, scored = _position(sheet), points(dice)
    moves: list[tuple[Move, float]] = [
        (box, by_gain[scored[box]]) for box, by_gain in _fillings(*position).items()
    ]
    if rolls_left:
        worths = _keeps(*position, rolls_left)
        place = max(rolling.keeps_in(dice), key=worths.__getitem__)
        moves.append((rolling.KEEPS[place], worths[place]))
    return max(moves, key=itemgetter(1))


def begin_turn(sheet: Sheet) -> None:
    """Do half of a turn's work before its first roll, so that no one decision does it all."""
    _keeps(*_position(sheet), 1)


@lru_cache(maxsize=64)  # A turn's decisions share their work.
def _keeps(open_: int, upper: int, rolls_left: int) -> list[float]:
    if rolls_left > 1:
        return rolling.before_rolling(rolling.before_keeping(_keeps(open_, upper, rolls_left - 1)))
    return rolling.before_rolling(rolling.before_scoring(_fillings(open_, upper)))


@lru_cache(maxsize=64)
def _fillings(open_: int, upper: int) -> dict[Box, dict[int, float]]:
    """The worth of filling each open box, with each score that it can take."""
    fillings = {}
    for box in BOXES:
        if not open_ >> box & 1:
            continue
        rest, gains = open_ ^ 1 << box, rolling.SCORING[box]
        if box in UPPER:
            fillings[box] = {gain: gain + _after_upper(rest, upper, gain) for gain in gains}
        else:
            later = stored(rest, upper)
            fillings[box] = {gain: gain + later for gain in gains}
    return fillings


def _after_upper(open_: int, upper: int, gain: int) -> float:
    if upper + gain < BONUS_AT:
        return stored(open_, upper + gain)
    return stored(open_, BONUS_AT) + (BONUS if upper < BONUS_AT else 0)


def _position(sheet: Sheet) -> tuple[int, int]:
    """A bit for each open box, and as much of the upper total as matters."""
    return sum([1 << box for box in open_boxes(sheet)]), min(upper_total(sheet), BONUS_AT)


def stored(open_: int, upper: int) -> float:
    table = _table()
    block = table[open_ % UPPER_SETS * TOTALS + upper]
    return table[UPPER_SETS * TOTALS + block * LOWER_SETS + open_ // UPPER_SETS] / SCALE


@cache
def _table() -> Sequence[int]:
    numbers = array("H", PATH.read_bytes())
    if sys.byteorder == "big":
        numbers.byteswap()
    return numbers
