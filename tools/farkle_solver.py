"""Work out Farkle's best averages and chances, and write the table that the game reads."""

from collections import Counter
from functools import cache
from itertools import product
from typing import TypeAlias

from moo.gamekit.dice import FACES, Dice
from moo.games.farkle.scoring import DICE, STEP, best_keeps, left_to_roll, points
from moo.games.farkle.strategy import LINES, PATH

# Each keep worth making from a roll: its points in steps of 50, and the dice left to roll.
Choices: TypeAlias = tuple[tuple[int, int], ...]
Table: TypeAlias = dict[tuple[int, int], float]  # By steps and dice.

_COUNTS = range(1, DICE + 1)


@cache
def rolls(dice: int) -> dict[Dice, float]:
    ways = Counter(tuple(sorted(roll)) for roll in product(FACES, repeat=dice))
    return {roll: count / ways.total() for roll, count in ways.items()}


@cache
def outcomes(dice: int) -> dict[Choices, float]:
    """The chance of each set of choices. A farkle has none."""
    chances: dict[Choices, float] = {}
    for roll, chance in rolls(dice).items():
        choices = tuple((points(k) // STEP, left_to_roll(roll, k)) for k in best_keeps(roll))
        chances[choices] = chances.get(choices, 0) + chance
    return chances


def averages() -> Table:
    """Points only grow in a turn, so each line needs only later ones. Past the last, it banks."""
    table: Table = {}
    for steps, dice in product(reversed(range(LINES)), _COUNTS):
        table[steps, dice] = sum(
            chance * max(max((steps + g) * STEP, table.get((steps + g, n), 0)) for g, n in choices)
            for choices, chance in outcomes(dice).items()
            if choices
        )
    return table


def chances() -> Table:
    table: Table = {(0, dice): 1 for dice in _COUNTS}
    for steps, dice in product(range(1, LINES), _COUNTS):
        table[steps, dice] = sum(
            chance * max(table[max(steps - gain, 0), left] for gain, left in choices)
            for choices, chance in outcomes(dice).items()
            if choices
        )
    return table


def table() -> str:
    """The text that `moo.games.farkle.strategy` reads."""
    average, chance = averages(), chances()

    def line(steps: int) -> str:
        means = (f"{average[steps, dice]:.3f}" for dice in _COUNTS)
        return " ".join((*means, *(f"{chance[steps, dice]:.6g}" for dice in _COUNTS)))

    return "".join(f"{line(steps)}\n" for steps in range(LINES))


if __name__ == "__main__":
    PATH.write_text(table(), encoding="ascii")
