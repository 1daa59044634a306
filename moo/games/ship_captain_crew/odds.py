"""The chances of the player on turn."""

from moo.gamekit.english import capitalised, percent
from moo.games.ship_captain_crew.probabilities import reaching
from moo.games.ship_captain_crew.state import Hand, ShipView

_POOREST, _RICHEST = 2, 12


def line(view: ShipView) -> str:
    public = view.public
    hand, best, whose = public.hand, public.best_cargo, view.whose(public.turn)
    if not hand.cargo:
        crew = f"{capitalised(whose)} chance of a crew is {percent(reaching(hand, _POOREST))}."
        return f"{crew} The chance {_against(best, hand)}." if best else crew
    if hand.cargo <= best:
        return f"By throwing, {whose} chance {_against(best, hand)}."
    if len(public.to_throw) == 1:
        return "Holding takes the round for certain."
    return f"A later player's chance {_against(hand.cargo, Hand())}."


def _against(cargo: int, hand: Hand) -> str:
    if cargo == _RICHEST:
        return f"of matching cargo {cargo} is {percent(reaching(hand, cargo))}"
    return f"of beating cargo {cargo} is {percent(reaching(hand, cargo + 1))}"
