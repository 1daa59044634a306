"""The chances of the player on turn."""

from moo.gamekit.english import capitalised, counted, listed, percent
from moo.games.farkle.scoring import DICE, STEP, best_keeps, left_to_roll, points
from moo.games.farkle.state import FarkleView, Public
from moo.games.farkle.strategy import reaching


def line(view: FarkleView) -> str:
    public = view.public
    counts = sorted({left_to_roll(public.dice, keep) for keep in best_keeps(public.dice) or [()]})
    risks = listed(f"{percent(farkling(dice))} with {counted(dice, 'die')}" for dice in counts)
    risk = f"The chance of a farkle is {risks}."
    if not public.last_turns:
        return risk
    leading = percent(banking(public, public.to_lead(public.turn)))
    return f"{risk} {capitalised(view.whose(public.turn))} chance to end in the lead is {leading}."


def farkling(dice: int) -> float:
    return 1 - reaching(STEP, dice)


def banking(public: Public, goal: int) -> float:
    """The chance that this turn banks so many points, if it aims for nothing else."""
    if not public.dice:
        return reaching(goal, DICE)
    return max(
        reaching(goal - public.riding - points(keep), left_to_roll(public.dice, keep))
        for keep in best_keeps(public.dice)
    )
