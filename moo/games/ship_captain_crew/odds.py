"""The chances of a cargo, for `odds` and for the computer players."""

from collections import Counter, defaultdict
from collections.abc import Callable, Mapping
from functools import cache
from itertools import combinations_with_replacement
from math import comb, factorial, prod
from typing import TypeAlias

from moo.gamekit.dice import FACES
from moo.gamekit.english import capitalised, percent
from moo.games.ship_captain_crew.state import BOARDING_ORDER, DICE, NO_CREW, Hand, ShipView

_POOREST, RICHEST = 2, 12
_CREWED = len(BOARDING_ORDER)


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
    if cargo == RICHEST:
        return f"of matching cargo {cargo} is {percent(reaching(hand, cargo))}"
    return f"of beating cargo {cargo} is {percent(reaching(hand, cargo + 1))}"


# The chance of each cargo.
Spread: TypeAlias = Mapping[int, float]
# Whether a player holds this cargo, with this many rolls left.
Holds: TypeAlias = Callable[[int, int], bool]


def endings(hand: Hand, holds: Holds) -> Spread:
    """For a player who now rolls or throws, and afterwards holds by this rule."""
    ended: defaultdict[int, float] = defaultdict(float)
    rolling = {len(hand.aboard): 1.0}
    for rolls_left in reversed(range(hand.rolls_left)):
        before, rolling = rolling, defaultdict(float)
        for aboard, chance in before.items():
            for now_aboard, share in _short_of_a_crew(aboard).items():
                rolling[now_aboard] += chance * share
            for cargo, share in cargoes(aboard).items():
                if not rolls_left or holds(cargo, rolls_left):
                    ended[cargo] += chance * share
                else:
                    rolling[_CREWED] += chance * share
    return {**ended, NO_CREW: sum(rolling.values())}


def reaching(hand: Hand, least: int) -> float:
    """The chance of this cargo or better, for a player who rolls on until they have it."""
    spread = endings(hand, lambda cargo, _: cargo >= least)
    return sum(chance for cargo, chance in spread.items() if cargo >= least)


@cache
def cargoes(aboard: int = _CREWED) -> Spread:
    """From one roll, with this many dice set aside.

    A cargo that comes with the crew is not a plain throw of two dice, as a roll in which a
    face is repeated can fall in fewer ways.
    """
    spread: defaultdict[int, float] = defaultdict(float)
    for pair in combinations_with_replacement(FACES, 2):
        roll = BOARDING_ORDER[aboard:] + pair
        ways = factorial(len(roll)) // prod(map(factorial, Counter(roll).values()))
        spread[sum(pair)] += ways / 6 ** len(roll)
    return dict(spread)


@cache
def _short_of_a_crew(aboard: int) -> Mapping[int, float]:
    """The chance of each number of dice set aside after one roll that leaves no crew."""
    dice = DICE - aboard
    return {
        aboard + gained: _showing(gained, dice) - _showing(gained + 1, dice)
        for gained in range(_CREWED - aboard)
    }


def _showing(faces: int, dice: int) -> float:
    """The chance that a roll has each of so many given faces, by inclusion and exclusion."""
    return sum(
        comb(faces, absent) * (-1.0) ** absent * (1 - absent / 6) ** dice
        for absent in range(faces + 1)
    )
