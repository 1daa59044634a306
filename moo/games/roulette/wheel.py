"""The pockets, the spots that can be bet on, and what they pay."""

from collections.abc import Collection, Iterable, Mapping
from typing import Literal, TypeAlias

from moo.gamekit.english import ORDINALS

Spot: TypeAlias = str  # As it is spoken: `red`, `17`, `column 2`.
Bet: TypeAlias = tuple[int, Spot]
Bets: TypeAlias = tuple[Bet, ...]  # At most one on each spot, in the order first placed.

POCKETS = range(37)
REDS = frozenset({1, 3, 5, 7, 9, 12, 14, 16, 18, 19, 21, 23, 25, 27, 30, 32, 34, 36})

COVERS: Mapping[Spot, Collection[int]] = {
    "red": REDS,
    "black": frozenset(POCKETS[1:]) - REDS,
    "odd": POCKETS[1::2],
    "even": POCKETS[2::2],
    "1 to 18": POCKETS[1:19],
    "19 to 36": POCKETS[19:],
    **{f"{ORDINALS[n]} dozen": POCKETS[12 * n + 1 : 12 * n + 13] for n in range(3)},
    **{f"column {n}": POCKETS[n::3] for n in (1, 2, 3)},
    **{str(pocket): (pocket,) for pocket in POCKETS},
}


def colour(pocket: int) -> Literal["green", "red", "black"]:
    return "green" if pocket == 0 else "red" if pocket in REDS else "black"


def odds(spot: Spot) -> int:
    """What each chip wins: fair odds, if there were no zero."""
    return 36 // len(COVERS[spot]) - 1


def staked(bets: Bets) -> int:
    return sum(stake for stake, _ in bets)


def gain(bets: Bets, pocket: int) -> int:
    """The chips that the bets win between them, or below zero, lose."""
    return sum(stake * odds(spot) if pocket in COVERS[spot] else -stake for stake, spot in bets)


def merged(bets: Iterable[Bet]) -> Bets:
    stakes: dict[Spot, int] = {}
    for stake, spot in bets:
        stakes[spot] = stakes.get(spot, 0) + stake
    return tuple((stake, spot) for spot, stake in stakes.items())
