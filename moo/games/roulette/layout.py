"""Where each spot lies on the felt, for clients that draw it."""

from collections.abc import Iterator
from functools import lru_cache

from attrs import evolve

from moo.gamekit.english import ORDINALS
from moo.games.roulette.wheel import POCKETS, Bets, colour
from moo.rules import Grid, Spot


def _spots() -> Iterator[Spot]:
    """As the felt is seen from its long side: 0 on the left, and 1 at the bottom beside it."""
    yield Spot("0", 1, 1, height=3, colour=colour(0))
    for pocket in POCKETS[1:]:
        across, up = divmod(pocket - 1, 3)
        yield Spot(str(pocket), 3 - up, 2 + across, colour=colour(pocket))
    for n in range(3):
        yield Spot(f"column {n + 1}", 3 - n, 14, label="2:1")
    for n, label in enumerate(("1st 12", "2nd 12", "3rd 12")):
        yield Spot(f"{ORDINALS[n]} dozen", 4, 2 + 4 * n, label=label, width=4)
    yield Spot("1 to 18", 5, 2, label="1-18", width=2)
    yield Spot("even", 5, 4, label="Even", width=2)
    yield Spot("red", 5, 6, label="Red", width=2, colour="red")
    yield Spot("black", 5, 8, label="Black", width=2, colour="black")
    yield Spot("odd", 5, 10, label="Odd", width=2)
    yield Spot("19 to 36", 5, 12, label="19-36", width=2)


_BARE = tuple(_spots())


@lru_cache(maxsize=64)
def felt_with(bets: Bets) -> Grid:
    stakes = {spot: stake for stake, spot in bets}
    spots = (
        evolve(spot, chips=stakes[spot.answer]) if spot.answer in stakes else spot for spot in _BARE
    )
    return Grid(rows=5, columns=14, spots=tuple(spots))
