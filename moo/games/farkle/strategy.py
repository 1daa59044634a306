"""What rolling on is worth with the best play, made by `python -m tools.farkle_solver`.

Line N, counting from 0, is for N times 50 points. It has six averages and then six chances, each
for a roll of 1 to 6 dice: see `average` and `reaching`.
"""

from functools import cache
from pathlib import Path

from moo.games.farkle.scoring import DICE, STEP

PATH = Path(__file__).with_name("table.txt")
LINES = 400  # Well before the last, it never pays on average to roll on.


def average(riding: int, dice: int) -> float:
    """The points that a turn banks on average, if it rolls these dice with so much riding."""
    return _line(min(riding // STEP, LINES - 1))[dice - 1]


def reaching(more: int, dice: int) -> float:
    """The chance of being able to bank so many more points, starting with a roll of these dice.

    Past the end of the table it stays at under one in a billion.
    """
    return _line(min(-(-more // STEP), LINES - 1))[DICE + dice - 1] if more > 0 else 1


@cache
def _line(number: int) -> tuple[float, ...]:
    return tuple(map(float, _lines()[number].split()))


@cache
def _lines() -> list[str]:
    return PATH.read_text(encoding="ascii").splitlines()
