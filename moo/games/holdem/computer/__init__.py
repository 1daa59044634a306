"""The computer players."""

from moo.games.holdem.computer import after_flop, before_flop, simple
from moo.games.holdem.computer.decision import Decision
from moo.games.holdem.state import HoldemView
from moo.rules import Advice, Chance, Level


def advise(view: HoldemView, level: Level, chance: Chance) -> Advice:
    now = Decision(view.public, view.private or ())
    if level == "easy":
        return simple.easy(now, chance)
    if level == "normal":
        return simple.normal(now)
    return after_flop.expert(now, chance) if now.community else before_flop.expert(now, chance)
