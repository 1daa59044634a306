"""How likely a bid is to be true: with fair dice, and allowing for what bidders have shown."""

from functools import lru_cache
from itertools import accumulate
from math import comb, sqrt
from typing import TypeAlias

from moo.gamekit.bidding.bid import Bid
from moo.gamekit.bidding.state import DiceView
from moo.gamekit.english import counted, percent

# What a bid tells of one face in one cup: the dice in it, and whether it named that face.
Clue: TypeAlias = tuple[int, bool]

# The share of bids that are taken to say nothing about the bidder's dice.
_NOISE = 0.15
_NEGLIGIBLE = 1e-15


def deviation(dice: int) -> float:
    """The standard deviation of how many fair dice show one face."""
    return sqrt(dice * 5) / 6


@lru_cache(maxsize=64)
def _tail(dice: int) -> tuple[int, tuple[float, ...]]:
    """A first count, and the chance of reaching it and each count after it.

    Counts that all but never happen are left out, so that thousands of dice are still quick.
    """
    reach = 8 * deviation(dice) + 8
    first, last = max(int(dice / 6 - reach), 0), min(int(dice / 6 + reach), dice)
    weights = [1.0]
    for count in range(last, first, -1):
        weights.append(weights[-1] * 5 * count / (dice - count + 1))
    sums = list(accumulate(weights))
    return first, tuple(part / sums[-1] for part in reversed(sums))


@lru_cache(maxsize=64)
def holding(dice: int, named: bool | None) -> tuple[float, ...]:
    """The chance that a cup has none of a face, one, two and so on. With no clue, it is fair."""

    def weight(count: int) -> float:
        rest = dice - count
        fair = float(comb(dice, count) * 5**rest)
        if named is None:
            return fair
        # Players favour their long faces: by the square of the count, against the other five.
        favour = count**2 / (count**2 + rest + rest * (rest - 1) / 5)
        names_it = _NOISE / 6 + (1 - _NOISE) * favour
        return fair * (names_it if named else 1 - names_it)

    weights = [weight(count) for count in range(dice + 1)]
    total = sum(weights)
    return tuple(part / total for part in weights)


@lru_cache(maxsize=4096)
def at_least(count: int, dice: int, clues: tuple[Clue, ...] = ()) -> float:
    """The chance of this many of a face among some dice. The clues are about cups among them."""
    if count <= 0:
        return 1
    if count > dice:
        return 0
    if clues:
        size, named = clues[0]
        return sum(
            share * at_least(count - held, dice - size, clues[1:])
            for held, share in enumerate(holding(size, named))
        )
    first, tail = _tail(dice)
    chance = tail[min(max(count - first, 0), len(tail) - 1)]
    return min(max(chance, _NEGLIGIBLE), 1 - _NEGLIGIBLE)


def unseen(view: DiceView) -> int:
    return view.public.dice_on_table - len(view.private or ())


def needed(view: DiceView, bid: Bid) -> int:
    """How many of its face a bid needs from the dice that this seat can't see."""
    return bid.count - (view.private or ()).count(bid.face)


def fair_chance(view: DiceView, bid: Bid) -> float:
    return at_least(needed(view, bid), unseen(view))


def odds(view: DiceView) -> str:
    dice, claim = unseen(view), view.public.standing
    if not dice:
        return ""
    hidden = f"the {counted(dice, 'die')} you can't see"
    if claim is None:
        usual = max(round(dice / 6), 1)
        chance = percent(at_least(usual, dice))
        return f"A bid that needs {usual:,} from {hidden} is {chance} likely."
    need = needed(view, claim.bid)
    if need <= 0:
        return f"The bid of {claim.bid} is true on your dice alone."
    if need > dice:
        return f"The bid of {claim.bid} can't be true. It needs {need:,} from {hidden}."
    chance = percent(at_least(need, dice))
    return f"The bid of {claim.bid} is {chance} likely. It needs {need:,} from {hidden}."
