"""The computer players."""

from moo.games.holdem.computer import after_flop, before_flop, simple
from moo.games.holdem.computer.decision import Decision
from moo.games.holdem.state import HoldemView
from moo.rules import Advice, Chance, Level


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
    return after_flop.expert(now, chance) if now.community else before_flop.expert(now, chance)
