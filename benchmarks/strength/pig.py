"""Pig. The exact figures ask the real players for their move in every position."""

from functools import cache
from random import Random

from benchmarks.strength.arena import Result, Sample, Trial, levels
from moo.games.pig import GAME
from moo.games.pig.state import PigView, Public
from moo.games.pig.strategy import REACH as TARGET
from moo.rules import View
from tools.pig_solver import Policy, solve

LAST_DIGIT = 5e-7


@cache
def _expert_holds(need: int, rival_need: int) -> frozenset[int]:
    scores, unused = (TARGET - need, TARGET - rival_need), Random(0)

    def holds(riding: int) -> bool:
        public = Public((0, 1), 0, TARGET, scores, riding)
        view: PigView = View(0, ("Ada", "Bo"), public, None)
        return GAME.advise(view, "expert", unused).command == "hold"

    return frozenset(filter(holds, range(need)))


def expert(need: int, rival_need: int, riding: int) -> bool:
    return riding in _expert_holds(need, rival_need)


def hold_at_20(need: int, rival_need: int, riding: int) -> bool:
    return riding >= 20


@cache
def _against(rival: Policy | None) -> tuple[float, float]:
    """The expert's chance of winning when it goes first, and when it goes second."""
    ours, theirs = solve(expert, rival)
    return ours[TARGET][TARGET], 1 - theirs[TARGET][TARGET]


def _known(name: str, rival: Policy, seat: int, figure: float) -> Trial:
    """The expert must match a figure that is known for optimal play."""

    def measure(sample: Sample) -> Result:
        return Result(_against(rival)[seat])

    return Trial(name, measure, figure - LAST_DIGIT, figure + LAST_DIGIT, percent=False)


TRIALS = [
    *levels(GAME),
    Trial("the best reply to expert", lambda _: Result(1 - sum(_against(None)) / 2), most=0.501),
    _known("expert, going first, against expert", expert, 0, 0.530593),
    _known("expert, going first, against hold-at-20", hold_at_20, 0, 0.571498),
    _known("expert, going second, against hold-at-20", hold_at_20, 1, 0.508342),
]
