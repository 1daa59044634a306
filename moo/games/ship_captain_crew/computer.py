"""How each level of computer player decides. The only choice is whether to keep a cargo."""

from functools import cache
from math import comb

from moo.gamekit.english import percent
from moo.games.ship_captain_crew.odds import Spread, cargoes, endings
from moo.games.ship_captain_crew.state import Hand, Public
from moo.rules import Advice, Level

AVERAGE_CARGO = 7
_ROUNDING = 1e-9


def advise(public: Public, level: Level) -> Advice:
    cargo = public.hand.cargo
    if not cargo:
        return Advice("roll", "You need a ship, a captain and a crew before any cargo counts.")
    if level == "expert":
        return _expert(public)
    if level == "easy":
        return Advice("hold", "Any cargo is better than none.")
    if cargo >= AVERAGE_CARGO:
        return Advice("hold", "Your cargo is at least as good as an average throw.")
    return Advice("throw", "Your cargo is worse than an average throw.")


def _expert(public: Public) -> Advice:
    cargo, best, following = public.hand.cargo, public.best_cargo, len(public.to_throw) - 1
    if cargo < best:
        return Advice("throw", f"A cargo of {cargo} can't take the round from one of {best}.")
    if cargo > best and not following:
        return Advice("hold", "You have the best cargo and are last, so it takes the round.")
    worth = _worth(best, len(public.leaders), following)
    held, thrown = percent(worth[cargo]), percent(_throwing(worth, public.hand.rolls_left))
    holds = _holds(worth, cargo, public.hand.rolls_left)
    if held == thrown:
        reason = f"It is close: your chance of the round is about {held} either way."
    else:
        reason = f"Your chance of the round is about {held} if you hold, or {thrown} if you throw."
    return Advice("hold" if holds else "throw", reason)


def _holds(worth: Spread, cargo: int, rolls_left: int) -> bool:
    return worth[cargo] > _throwing(worth, rolls_left) - _ROUNDING


def _throwing(worth: Spread, rolls_left: int) -> float:
    """The chance of the round for a player who throws the cargo, and then plays best."""
    again = _throwing(worth, rolls_left - 1) if rolls_left > 1 else 0
    return sum(chance * max(worth[cargo], again) for cargo, chance in cargoes().items())


def _worth(best: int, leaders: int, following: int) -> Spread:
    """The chance that each cargo takes the round, if the turn ends on it."""
    return {
        cargo: _standing(cargo, leaders if cargo == best else 0, following) if cargo >= best else 0
        for cargo in cargoes()
    }


@cache
def _standing(cargo: int, tied: int, following: int) -> float:
    """The chance that nobody beats a leading cargo, and that it survives any roll-off.

    Everyone in a roll-off is given the same chance.
    """
    if not following:
        return 1 / (1 + tied)
    short, level = _chased(cargo)
    return sum(
        comb(following, ties) * level**ties * short ** (following - ties) / (1 + tied + ties)
        for ties in range(following + 1)
    )


@cache
def _chased(best: int) -> tuple[float, float]:
    """The chances that a rival falls short of a cargo, and ties it, playing as if last."""
    worth = _worth(best, leaders=1, following=0)
    keeps_tie = {rolls_left: _holds(worth, best, rolls_left) for rolls_left in (1, 2)}
    spread = endings(Hand(), lambda cargo, left: keeps_tie[left] if cargo == best else cargo > best)
    return sum(chance for cargo, chance in spread.items() if cargo < best), spread[best]
