"""The computer players."""

from functools import lru_cache

from moo.gamekit.casino.bet_sizing import Plan, Wager, plan
from moo.games.roulette.state import RouletteView, own_bets
from moo.games.roulette.wheel import COVERS, POCKETS, Bets, Spot, odds, staked
from moo.rules import Advice, Chance, Level

_COLOURS = ("red", "black")
_DOZENS = ("first dozen", "second dozen", "third dozen")
_NUMBERS = tuple(map(str, POCKETS))
# Spots that don't overlap, and how many of them to bet on at once.
_SPREADS = ((_DOZENS, 2), (_COLOURS, 1), (_DOZENS, 1), (_NUMBERS, 4), (_NUMBERS, 2), (_NUMBERS, 1))


def advise(view: RouletteView, level: Level, chance: Chance) -> Advice:
    if level == "expert":
        return _expert(view, chance)
    if own_bets(view):
        return Advice("done", "One bet is enough.")
    minimum = view.public.house.minimum
    if level == "easy":
        return Advice(f"bet {minimum:,} on {chance.choice(_NUMBERS)}", "It feels lucky.")
    return Advice(f"bet {minimum:,} on red", "It wins nearly half the time.")


def _expert(view: RouletteView, chance: Chance) -> Advice:
    """The spots are picked by chance, so that a leader cannot stay ahead by copying them."""
    assert view.seat is not None
    casino, last, bets = view.public.house, view.public.last, own_bets(view)
    last_stakes = list(map(staked, last.bets)) if last else [casino.minimum] * len(casino.chips)
    wagers = _wagers(casino.minimum)
    chosen = plan(casino, view.seat, last_stakes, list(wagers))
    if chosen.wager is None:
        return Advice("clear" if bets else "sit out", chosen.reason)
    spots = wagers[chosen.wager]
    if not _follows(bets, chosen, spots):
        return Advice("clear", "Other bets give you a better chance to finish first.")
    if len(bets) == chosen.wager.spots:
        return Advice("done", chosen.reason)
    spot = chance.choice([spot for spot in spots if (chosen.stake, spot) not in bets])
    reason = chosen.reason
    if chosen.wager.spots > 1:
        kind = "dozens" if spots == _DOZENS else "numbers"
        reason = f"{reason.removesuffix('.')}, so put this much on {chosen.wager.spots} {kind}."
    return Advice(f"bet {chosen.stake:,} on {spot}", reason)


def _follows(bets: Bets, chosen: Plan, spots: tuple[Spot, ...]) -> bool:
    """Whether the bets so far are part of the plan, or as good: odd does as well as red."""
    assert chosen.wager is not None
    covered = [pocket for _, spot in bets for pocket in COVERS[spot]]
    alike = all(stake == chosen.stake and odds(spot) == odds(spots[0]) for stake, spot in bets)
    if len(bets) < chosen.wager.spots:
        return alike and all(spot in spots for _, spot in bets)
    return alike and len(bets) == chosen.wager.spots and len(set(covered)) == len(covered)


@lru_cache(maxsize=8)
def _wagers(minimum: int) -> dict[Wager, tuple[Spot, ...]]:
    def wager(spot: Spot, count: int) -> Wager:
        chance = count * len(COVERS[spot]) / len(POCKETS)
        return Wager(chance, pays=odds(spot) + 1 - count, spots=count, step=minimum)

    return {wager(spots[0], count): spots for spots, count in _SPREADS}
