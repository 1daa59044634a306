"""Plans for roulette that a keen player could follow."""

from collections.abc import Callable
from itertools import product
from math import ceil, gcd
from random import Random
from typing import TypeAlias

from attrs import frozen

from benchmarks.strength.casino import richest_rival
from moo.gamekit.casino.race import Race
from moo.games.roulette.state import RouletteView, own_bets
from moo.games.roulette.wheel import COVERS, Bets, Spot, staked

Tactic: TypeAlias = Callable[[RouletteView], Bets]

EVERYTHING = 36.0  # A margin that no bet can reach.
_OUTSIDE = {
    12: ("second dozen",),
    18: ("red",),
    24: ("first dozen", "third dozen"),
    30: ("1 to 18", "third dozen"),
}


def _spots(numbers: int) -> tuple[Spot, ...]:
    """As few as will cover that many, without overlapping."""
    outside = _OUTSIDE.get(max((size for size in _OUTSIDE if size <= numbers), default=0), ())
    bare = [str(n) for n in range(37) if not any(n in COVERS[spot] for spot in outside)]
    return (*outside, *bare[: numbers - 37 + len(bare)])


@frozen
class Cover:
    """Every covered number pays the same: enough to pass the rival by a share of their chips."""

    spots: tuple[Spot, ...]
    margin: float

    def __call__(self, view: RouletteView) -> Bets:
        assert view.seat is not None
        casino, sizes = view.public.house, [len(COVERS[spot]) for spot in self.spots]
        chips, rival = casino.chips[view.seat], richest_rival(view.public.house, view.seat)
        needed = casino.chips[rival] * (1 + self.margin) + (rival < view.seat) - chips
        step = casino.minimum / gcd(*sizes)  # The least that can go on each number.
        enough = ceil(needed / (step * max(36 - sum(sizes), 0.01)))
        steps = min(enough, chips // round(step * sum(sizes)))
        stakes = [round(steps * step * size) for size in sizes]
        return tuple(zip(stakes, self.spots, strict=True)) if steps > 0 else ()

    def __str__(self) -> str:
        where = " and ".join(self.spots)
        if len(self.spots) > 2:
            where = f"{sum(len(COVERS[spot]) for spot in self.spots)} numbers"
        if self.margin == EVERYTHING:
            return f"stake everything on {where}"
        return f"bet on {where} to lead" + (f" by {self.margin:.0%}" if self.margin else "")


@frozen
class Copy:
    def __call__(self, view: RouletteView) -> Bets:
        assert view.seat is not None
        bets = (
            view.public.last.bets[richest_rival(view.public.house, view.seat)]
            if view.public.last
            else ()
        )
        return bets if staked(bets) <= view.public.house.chips[view.seat] else ()

    def __str__(self) -> str:
        return "copy the rival's last bets"


@frozen
class SitOut:
    def __call__(self, view: RouletteView) -> Bets:
        return ()

    def __str__(self) -> str:
        return "sit out"


@frozen
class Plan:
    """Level on chips is ahead for the earlier seat, and behind for the later."""

    ahead: Tactic
    behind: Tactic
    opening: Tactic = SitOut()
    opening_spins: int = 0  # How many, just before the last. It sits out any others.

    def __call__(self, view: RouletteView, random: Random) -> str:
        assert view.seat is not None
        casino = view.public.house
        if casino.round == casino.rounds:
            bets = (self.behind if Race.of(casino, view.seat).shortfall else self.ahead)(view)
        else:
            bets = self.opening(view) if casino.rounds - casino.round <= self.opening_spins else ()
        to_place = bets[len(own_bets(view)) :]
        return "bet {} on {}".format(*to_place[0]) if to_place else "done"

    def __str__(self) -> str:
        last = f"{self.behind}"
        if self.ahead != self.behind:
            last = f"{self.ahead} if ahead, or else {self.behind}"
        if not self.opening_spins:
            return f"sit out, and on the last spin {last}"
        return f"from {self.opening_spins + 1} spins out {self.opening}, and on the last {last}"


def _covers(spots: tuple[Spot, ...]) -> list[Cover]:
    """With each margin that it can reach from level."""
    most = 36 / sum(len(COVERS[spot]) for spot in spots) - 1
    margins = (0, 0.02, 0.05, 0.1, 0.15, 0.25, 0.35, 0.45, 0.6, 0.75, 0.9, 1.5)
    reachable = [margin for margin in margins if most / 12 <= margin < most or not margin]
    return [Cover(spots, margin) for margin in (*reachable, EVERYTHING)]


def last_spin_plans() -> list[Plan]:
    layouts = [_spots(n) for n in (1, 4, 8, 12, 15, 18, 19, 21, 24, 25, 27, 30, 31, 33, 35, 36)]
    layouts += [("odd",), ("1 to 18",), ("column 1", "column 2"), ("first dozen", "second dozen")]
    covers = [cover for spots in layouts for cover in _covers(spots)]
    return [Plan(ahead, cover) for cover in covers for ahead in (cover, SitOut())]


def longer_plans() -> list[Plan]:
    """Take a lead early, and then sit on it, copy the rival, or build on it."""
    aims = ((18, 0), (18, 0.04), (30, 0.08), (24, 0.2), (18, 0.5), (12, 1), (35, 0.02))
    openings = [Cover(_spots(numbers), margin) for numbers, margin in aims]
    chases = (Cover(_spots(35), 0.02), Cover(_spots(24), 0.5), Cover(_spots(18), 0.45))
    guards = (Cover(_spots(24), 0.3), SitOut(), Copy())
    endings = [(ahead, chase) for chase in chases for ahead in (chase, *guards)]
    return [
        Plan(ahead, behind, opening, spins)
        for (ahead, behind), opening, spins in product(endings, openings, (1, 2, 9))
    ]
