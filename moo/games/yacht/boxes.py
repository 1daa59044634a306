"""The thirteen boxes, what dice score in them, and a player's sheet."""

from functools import cache
from typing import TypeAlias

from moo.gamekit.dice import FACES, Dice, faces

Box: TypeAlias = int  # Its place on the sheet.
Sheet: TypeAlias = tuple[int | None, ...]  # The points in each box, or None while it is open.

DICE = 5
NAMES = (
    *map(faces, FACES),
    *("three of a kind", "four of a kind", "full house", "small straight", "large straight"),
    *("yacht", "chance"),
)
BOXES = range(len(NAMES))
UPPER = range(len(FACES))
THREE_ALIKE, FOUR_ALIKE, FULL_HOUSE, SMALL_STRAIGHT, LARGE_STRAIGHT, YACHT, CHANCE = BOXES[6:]
PATTERNS = (YACHT, LARGE_STRAIGHT, SMALL_STRAIGHT, FULL_HOUSE)  # All or nothing, richest first.
BONUS, BONUS_AT = 35, 63
BLANK: Sheet = (None,) * len(BOXES)

# About what it costs to use each box up.
_PAR = (2, 4.5, 7, 9.5, 12, 14.5, 16, 9, 13, 22, 18, 9, 22)


@cache
def points(dice: Dice) -> tuple[int, ...]:
    """What five dice score in each box."""
    counts, pips, run = sorted(map(dice.count, set(dice))), sum(dice), len(longest_run(dice))
    return (
        *(face * dice.count(face) for face in FACES),
        pips if counts[-1] >= 3 else 0,
        pips if counts[-1] >= 4 else 0,
        25 if counts == [2, 3] else 0,
        30 if run >= 4 else 0,
        40 if run == 5 else 0,
        50 if counts == [5] else 0,
        pips,
    )


def longest_run(dice: Dice) -> Dice:
    best: Dice = ()
    run: Dice = ()
    for face in FACES:
        run = (*run, face) if face in dice else ()
        best = max(run, best, key=len)
    return best


def open_boxes(sheet: Sheet) -> list[Box]:
    return [box for box in BOXES if sheet[box] is None]


def likeliest(sheet: Sheet, dice: Dice) -> list[Box]:
    """The open boxes, by how well these dice do in each for that box."""
    scored = points(dice)
    return sorted(open_boxes(sheet), key=lambda box: _PAR[box] - scored[box])


def suggested(sheet: Sheet, dice: Dice) -> list[Box]:
    """The likeliest box, and then the others in which the dice score, if there are any."""
    first, *others = likeliest(sheet, dice)
    return [first, *([box for box in others if points(dice)[box]] or others)]


def upper_total(sheet: Sheet) -> int:
    return sum(filter(None, sheet[: len(UPPER)]))


def bonus(sheet: Sheet) -> int:
    return BONUS if upper_total(sheet) >= BONUS_AT else 0


def total(sheet: Sheet) -> int:
    return sum(filter(None, sheet)) + bonus(sheet)
