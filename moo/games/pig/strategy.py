"""The best play for two players, made by `python -m tools.pig_solver`.

Line N is for a player who needs N points, and its Mth entry for a rival who needs M. An entry
lists the points riding at which the best move changes: from roll to hold, then perhaps back, as
close to the target it can pay to roll on. A dash means to roll all the way.
"""

from functools import cache
from pathlib import Path

PATH = Path(__file__).with_name("table.txt")
REACH = 100


def next_hold(need: int, rival_need: int, riding: int) -> int:
    """The fewest points worth holding, from those riding upwards."""
    entry = _line(need)[rival_need - 1]
    changes = [*(() if entry == "-" else map(int, entry.split(","))), need]
    for hold, roll_again in zip(changes[::2], changes[1::2], strict=False):
        if riding < roll_again:
            return max(hold, riding)
    return need


@cache
def _line(need: int) -> list[str]:
    return _lines()[need - 1].split()


@cache
def _lines() -> list[str]:
    return PATH.read_text(encoding="ascii").splitlines()
