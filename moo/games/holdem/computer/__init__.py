"""The computer players."""

from moo.games.holdem.computer import after_flop, before_flop, heads_up, reads, simple
from moo.games.holdem.computer.decision import Decision
from moo.games.holdem.state import HoldemView
from moo.rules import Advice, Chance, Level

WILD = 0.65  # The share of a rival's turns before the flop that were shoves.


def advise(view: HoldemView, level: Level, chance: Chance) -> Advice:
    now = Decision(view.public, view.private or ())
    advice = _by_the_cards(now, level, chance)
    if advice.command == "fold" and now.folding_loses_the_game:
        return now.stay("Too few hands are left to win back what a fold would cost.")
    return advice


def _by_the_cards(now: Decision, level: Level, chance: Chance) -> Advice:
    if level == "easy":
        return simple.easy(now, chance)
    if level == "normal":
        return simple.normal(now)
    if _is_solved(now) and (solved := heads_up.expert(now, chance)):
        return solved
    return after_flop.expert(now, chance) if now.community else before_flop.expert(now, chance)


def _is_solved(now: Decision) -> bool:
    """The solved strategy is for two, and gives too much credit to someone who always shoves."""
    return len(now.public.still_in) == 2 and (bool(now.community) or reads.wildest(now) < WILD)
