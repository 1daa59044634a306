"""The chances of the player on turn."""

from functools import cache

from moo.gamekit.english import capitalised, listed, percent
from moo.games.yacht import rolling
from moo.games.yacht.boxes import FOUR_ALIKE, NAMES, PATTERNS, THREE_ALIKE, Box
from moo.games.yacht.shares import expected
from moo.games.yacht.state import Public, YachtView

_MOST_SAID = 3


def line(view: YachtView) -> str:
    public, whose = view.public, capitalised(view.whose(view.public.turn))
    final = f"{whose} final score averages {round(expected(public, public.turn))} with best play."
    wanted = [box for box in (*PATTERNS, FOUR_ALIKE, THREE_ALIKE) if public.sheet[box] is None]
    chances = sorted(((making(public, box), box) for box in wanted), reverse=True)
    said = [f"{NAMES[box]} {percent(chance)}" for chance, box in chances if 0 < chance < 1]
    return f"Trying for one box: {listed(said[:_MOST_SAID])}. {final}" if said else final


def making(public: Public, box: Box) -> float:
    """The chance that this turn can score in a box, if it aims for nothing else."""
    if not public.dice:
        return rolling.before_rolling(_chances(box, public.rolls_left - 1))[rolling.PLACE[()]]
    return _chances(box, public.rolls_left)[rolling.PLACE[public.dice]]


@cache
def _chances(box: Box, rolls_left: int) -> list[float]:
    if not rolls_left:
        return [float(gain > 0) for gain in rolling.POINTS[box]]
    return rolling.before_keeping(rolling.before_rolling(_chances(box, rolls_left - 1)))
