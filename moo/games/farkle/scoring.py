"""What the dice of one roll are worth."""

from functools import cache

from moo.gamekit.dice import Dice
from moo.gamekit.keeping import selections

DICE = 6
STEP = 50  # Every score is a multiple of this.
_SINGLES = {1: 100, 5: 50}
_RUN_OR_PAIRS = 1500


@cache
def scoring(dice: Dice) -> Dice:
    """Those of the dice that score, when all of these are kept together."""
    if _is_run_or_pairs(dice):
        return dice
    return tuple(face for face in dice if face in _SINGLES or dice.count(face) >= 3)


@cache
def points(dice: Dice) -> int:
    if _is_run_or_pairs(dice):
        return _RUN_OR_PAIRS
    return sum(_alike(face, dice.count(face)) for face in set(dice))


@cache
def best_keeps(dice: Dice) -> tuple[Dice, ...]:
    """The richest keep of each size, largest first. No other is ever worth making."""
    legal = [keep for keep in selections(scoring(dice)) if keep and scoring(keep) == keep]
    by_size = {len(keep): keep for keep in sorted(legal, key=points)}
    return tuple(sorted(by_size.values(), key=len, reverse=True))


def left_to_roll(dice: Dice, keep: Dice) -> int:
    return len(dice) - len(keep) or DICE


def _is_run_or_pairs(dice: Dice) -> bool:
    return len(dice) == DICE and set(map(dice.count, dice)) in ({1}, {2})


def _alike(face: int, count: int) -> int:
    if count < 3:
        return count * _SINGLES.get(face, 0)
    return (1000 if face == 1 else 100 * face) << (count - 3)
