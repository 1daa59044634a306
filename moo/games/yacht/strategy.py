"""The play with the best average, from a table made by `python -m tools.yacht_solver`.

The table has the points still to come at the start of a turn, in 256ths. It is in blocks of 128,
one number for each set of open lower boxes. Before them is an index, which names the block for
each set of open upper boxes and each upper total. Every number is two bytes, the low one first.
"""

from functools import cache, lru_cache
from operator import itemgetter
from pathlib import Path

from moo.gamekit.dice import Dice
from moo.gamekit.keeping import selections
from moo.games.yacht import rolling
from moo.games.yacht.boxes import (
    BONUS,
    BONUS_AT,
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

_FOR_EACH_ROLL = [itemgetter(*column) for column in rolling.POINTS]
_POSSIBLE = [set(column) for column in rolling.POINTS]


def to_come(sheet: Sheet) -> float:
    """The points that a sheet has yet to gain on average, between turns."""
    return stored(*_position(sheet))


def best_move(sheet: Sheet, dice: Dice, rolls_left: int) -> tuple[Move, float]:
    """With the points that the sheet then has yet to gain on average, this turn's included."""
    position, scored = _position(sheet), points(dice)
    worths: dict[Move, float] = {
        box: _filling(*position, box, scored[box]) for box in open_boxes(sheet)
    }
    if rolls_left:
        keeps = _keeps(sheet, rolls_left)
        worths |= {keep: keeps[rolling.PLACE[keep]] for keep in selections(dice)[1:]}
    return max(worths.items(), key=itemgetter(1))


@lru_cache(maxsize=64)  # The second decision of a turn was worked out on the way to the first.
def _keeps(sheet: Sheet, rolls_left: int) -> list[float]:
    if rolls_left > 1:
        return rolling.before_rolling(rolling.before_keeping(_keeps(sheet, rolls_left - 1)))
    position = _position(sheet)
    by_box = [
        _FOR_EACH_ROLL[box]({gain: _filling(*position, box, gain) for gain in _POSSIBLE[box]})
        for box in open_boxes(sheet)
    ]
    return rolling.before_rolling(list(map(max, zip(*by_box, strict=True))))


def _position(sheet: Sheet) -> tuple[int, int]:
    """A bit for each open box, and as much of the upper total as matters."""
    return sum(1 << box for box in open_boxes(sheet)), min(upper_total(sheet), BONUS_AT)


def _filling(open_: int, upper: int, box: Box, gain: int) -> float:
    after = min(upper + gain, BONUS_AT) if box in UPPER else upper
    return gain + (BONUS if upper < after == BONUS_AT else 0) + stored(open_ ^ 1 << box, after)


@lru_cache(maxsize=64)  # A lower box leads to the same place whatever it scores.
def stored(open_: int, upper: int) -> float:
    lower_set, upper_set = divmod(open_, UPPER_SETS)
    block = _number(upper_set * TOTALS + upper)
    return _number(UPPER_SETS * TOTALS + block * LOWER_SETS + lower_set) / SCALE


def _number(place: int) -> int:
    return int.from_bytes(_table()[2 * place : 2 * place + 2], "little")


@cache
def _table() -> bytes:
    return PATH.read_bytes()
