"""The chances of the player on turn."""

from moo.gamekit.english import percent
from moo.games.pig.state import PigView


def line(view: PigView) -> str:
    public = view.public
    bust = f"A roll busts {percent(1 / 6)} of the time."
    if public.holding_wins:
        return f"{bust} Holding wins for certain."
    chance = percent(reaching(public.need(public.turn) - public.riding))
    return f"{bust} Rolling on, {view.whose(public.turn)} chance to win this turn is {chance}."


def reaching(points: int) -> float:
    """The chance of rolling at least this many more points before a 1."""
    chances = [1.0] * 6
    for _ in range(points):
        chances.append(sum(chances[-6:-1]) / 6)
    return chances[-1]
