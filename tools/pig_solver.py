"""Two-player Pig, worked out exactly. The server never imports this.

`python -m tools.pig_solver` writes the expert's table.
"""

from collections.abc import Callable
from itertools import product
from typing import TypeAlias

from moo.games.pig.strategy import PATH, REACH

# Whether to hold, given the points that the player needs, that the rival needs, and riding.
Policy: TypeAlias = Callable[[int, int, int], bool]
# The chance of winning from the start of a turn, by the points that player and rival need.
Chances: TypeAlias = list[list[float]]

_SETTLED = 1e-13


def solve(ours: Policy | None, theirs: Policy | None) -> tuple[Chances, Chances]:
    """Each side's chances on its own turn. A side without a policy plays as well as it can."""
    us = [[0.5] * (REACH + 1) for _ in range(REACH + 1)]
    mirrored = ours is theirs
    them = us if mirrored else [row.copy() for row in us]
    # Banking leads to a position that is already solved. Only busts go round in a circle.
    for need, rival in product(range(1, REACH + 1), repeat=2):
        if mirrored and rival > need:
            continue
        guess, chance = -1.0, us[need][rival - 1]
        while abs(chance - guess) > _SETTLED:
            guess = us[need][rival] = chance
            their_bank, their_bust, _ = _turn(rival, need, us[need], theirs)
            them[rival][need] = their_bank + their_bust * (1 - guess)
            bank, bust, _ = _turn(need, rival, them[rival], ours)
            chance = (bank + bust * (1 - their_bank - their_bust)) / (1 - bust * their_bust)
    return us, them


def _turn(
    need: int, rival: int, replies: list[float], policy: Policy | None
) -> tuple[float, float, list[int]]:
    """The chance of banking and going on to win, that of a bust, and the table's entry."""
    after_bust = 1 - replies[need]
    banks, busts = [1.0] * (need + 6), [0.0] * (need + 6)
    changes, held_above = [], False
    for riding in reversed(range(need)):
        bank = sum(banks[riding + 2 : riding + 7]) / 6
        bust = (1 + sum(busts[riding + 2 : riding + 7])) / 6
        banked = 1 - replies[need - riding]
        holds = riding > 1 and (
            policy(need, rival, riding) if policy else banked > bank + bust * after_bust
        )
        banks[riding], busts[riding] = (banked, 0) if holds else (bank, bust)
        if holds != held_above:
            changes.append(riding + 1)
        held_above = holds
    return banks[0], busts[0], changes[::-1]


def table() -> str:
    """The text that `moo.games.pig.strategy` reads."""
    chances, _ = solve(None, None)
    needs = range(1, REACH + 1)

    def entry(need: int, rival: int) -> str:
        *_, changes = _turn(need, rival, chances[rival], None)
        return ",".join(str(riding) for riding in changes if riding < need) or "-"

    return "".join(" ".join(entry(need, rival) for rival in needs) + "\n" for need in needs)


if __name__ == "__main__":
    PATH.write_text(table(), encoding="ascii")
