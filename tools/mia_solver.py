"""Solves two-player Mia. `python -m tools.mia_solver` writes the expert's table.

A believer rolls afresh, so each announcement is a small game of its own, whose prizes come
from the games with higher claims or fewer lives. In its equilibrium the best rolls are told
truly, each claim carries just enough bluffs that calling it gains nothing, and each is called
just often enough that no bluff pays more than another.
"""

from functools import cache
from itertools import product

from attrs import frozen

from moo.games.mia.strategy import CERTAIN, MOST_LIVES, TABLE, Plan, heading
from moo.games.mia.values import LADDER, MIA, WAYS, Value, above

LEGEND = """\
# Made by `python -m tools.mia_solver`.
# A row is: announcer's lives, answerer's lives, value to beat or 0, then truth | bluff | call.
# Each part is in thousandths, with a number for every higher value, lowest first.
"""


@frozen
class Prizes:
    """The announcer's chance of winning the game, after each fate of one claim."""

    accepted: float
    upheld: float
    caught: float

    @property
    def bluffs_per_truth(self) -> float:
        """How many leave the answerer indifferent."""
        return max(0, self.upheld - self.accepted) / (self.accepted - self.caught)

    def call_chance(self, bluff_worth: float) -> float:
        """How often to call, to hold a bluff to this worth."""
        # Even a wrong call can be no worse: against Mia on a last life, or against double sixes.
        if self.upheld <= self.accepted:
            return 1
        return max(0, (self.accepted - bluff_worth) / (self.accepted - self.caught))


def opener_wins(lives: int, rival: int) -> float:
    return solve(lives, rival, None)[1] if lives > 0 else 0


def _prizes(lives: int, rival: int, claim: Value) -> Prizes:
    penalty = 2 if claim == MIA else 1
    rival_wins = opener_wins(rival - 1, lives) if claim == MIA else solve(rival, lives, claim)[1]
    upheld = 1 - opener_wins(rival - penalty, lives)
    return Prizes(1 - rival_wins, upheld, caught=opener_wins(lives - penalty, rival))


@cache
def solve(lives: int, rival: int, standing: Value | None) -> tuple[Plan, float]:
    """The plan for a cup holder who must beat `standing`, and their chance of winning the game."""
    claims = above(standing)
    prizes = {claim: _prizes(lives, rival, claim) for claim in claims}
    truths, bluffs = dict.fromkeys(claims, 0.0), dict.fromkeys(claims, 0.0)
    rolls_left = 36.0
    for claim in reversed(claims):
        truths[claim] = min(WAYS[claim], rolls_left)
        rolls_left -= truths[claim]
        bluffs[claim] = min(truths[claim] * prizes[claim].bluffs_per_truth, rolls_left)
        rolls_left -= bluffs[claim]
        if not rolls_left:
            bluff_worth = prizes[claim].accepted
            break
    else:
        # More rolls must bluff than the truths can cover. The rest take the most believable claim.
        bluffs[claims[0]] += rolls_left
        bluff_worth = prizes[claims[0]].caught

    calls = {claim: prizes[claim].call_chance(bluff_worth) for claim in claims}
    bluffed = sum(bluffs.values())
    wins = bluffed * bluff_worth + sum(
        truths[claim] * (calls[claim] * prize.upheld + (1 - calls[claim]) * prize.accepted)
        for claim, prize in prizes.items()
    )
    truth = {claim: truths[claim] / WAYS[claim] for claim in claims}
    return Plan(truth, {claim: bluffs[claim] / bluffed for claim in claims}, calls), wins / 36


def _thousandths(share: float) -> int:
    # A share such as 1/16 falls on a half, where the last bit of a sum must not decide.
    return round(round(share * CERTAIN, 6))


def table() -> str:
    all_lives = range(1, MOST_LIVES + 1)
    rows = []
    for position in product(all_lives, all_lives, (None, *LADDER[:-1])):
        plan, _ = solve(*position)
        parts = (
            " ".join(str(_thousandths(share)) for share in part.values())
            for part in (plan.truth, plan.bluff, plan.call)
        )
        rows.append(f"{heading(*position)}: {' | '.join(parts)}\n")
    return LEGEND + "".join(rows)


if __name__ == "__main__":
    TABLE.write_text(table(), encoding="ascii")
