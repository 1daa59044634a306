"""The computer players."""

from moo.games.roulette import expert
from moo.games.roulette.state import RouletteView, own_bets
from moo.games.roulette.wheel import POCKETS
from moo.rules import Advice, Chance, Level


def advise(view: RouletteView, level: Level, chance: Chance) -> Advice:
    if level == "expert":
        return expert.advise(view, chance)
    if own_bets(view):
        return Advice("done", "One bet is enough.")
    minimum = view.public.house.minimum
    if level == "easy":
        return Advice(f"bet {minimum:,} on {chance.choice(POCKETS)}", "It feels lucky.")
    return Advice(f"bet {minimum:,} on red", "It wins nearly half the time.")
