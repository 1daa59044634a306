"""Each player's chance of winning: this round as it stands, and later ones shared evenly."""

from collections.abc import Mapping
from functools import lru_cache
from itertools import accumulate, count
from math import exp, prod

from moo.games.ship_captain_crew.computer import AVERAGE_CARGO, advise
from moo.games.ship_captain_crew.odds import RICHEST, Spread, cargoes, endings
from moo.games.ship_captain_crew.state import NO_CREW, Hand, Public
from moo.rules import Seat

_STEP = 0.1  # Of the square root of time, so that short and long races are both summed finely.
_NEGLIGIBLE = 1e-9


def shares(public: Public) -> dict[Seat, float]:
    needs = {seat: public.rounds_to_win - wins for seat, wins in public.wins_still_in.items()}
    if not all(needs.values()):
        return {seat: float(not need) for seat, need in needs.items()}
    return _race(needs, _this_round(public))


def _this_round(public: Public) -> dict[Seat, float]:
    """A tie counts as half a win, and a round with no crew is anyone's."""
    spreads: dict[Seat, Spread] = {seat: {cargo: 1} for seat, cargo in public.thrown}
    spreads |= {seat: _ending(public, seat) for seat in public.to_throw}
    takes = dict.fromkeys(public.still_in, 0.0)
    for cargo in cargoes():
        beaten = {seat: _beaten_by(cargo, spread) for seat, spread in spreads.items()}
        for seat, spread in spreads.items():
            others = prod(chance for other, chance in beaten.items() if other != seat)
            takes[seat] += spread.get(cargo, 0) * others
    replayed = prod(spread.get(NO_CREW, 0) for spread in spreads.values())
    scale = (1 - replayed) / sum(takes.values())
    return {seat: chance * scale + replayed / len(takes) for seat, chance in takes.items()}


def _beaten_by(cargo: int, spread: Spread) -> float:
    return sum(spread[less] for less in spread if less < cargo) + spread.get(cargo, 0) / 2


def _ending(public: Public, seat: Seat) -> Spread:
    hand = public.hand if seat == public.turn else Hand()
    if hand.cargo and advise(public, "expert").command == "hold":
        return {hand.cargo: 1}
    least = min(public.best_cargo + 1, RICHEST)
    if seat != public.to_throw[-1]:
        least = max(least, AVERAGE_CARGO)
    return _chasing(hand, least)


@lru_cache(maxsize=256)
def _chasing(hand: Hand, least: int) -> Spread:
    return endings(hand, lambda cargo, _: cargo >= least)


def _race(needs: Mapping[Seat, int], this_round: Mapping[Seat, float]) -> dict[Seat, float]:
    """Who first takes the rounds that they need.

    Evenly shared rounds fall in the same order as if each player took them at random moments,
    at the same rate. That makes the players independent, and their counts Poisson.
    """
    wins = {seat: this_round[seat] if need == 1 else 0.0 for seat, need in needs.items()}
    most = max(needs.values())
    for root in count(_STEP / 2, _STEP):
        time = root * root
        # By the rounds needed: the chances of being just one short, and of being short at all.
        one_short = [0.0, exp(-time)]
        for taken in range(1, most):
            one_short.append(one_short[-1] * time / taken)
        short = list(accumulate(one_short))
        undecided = prod(short[need] for need in needs.values())
        if undecided < _NEGLIGIBLE:
            break
        helped = {s: this_round[s] * short[need - 1] / short[need] for s, need in needs.items()}
        anyone_helped, weight = sum(helped.values()), undecided * 2 * root * _STEP
        for seat, need in needs.items():
            with_round = this_round[seat] * one_short[need - 1]
            without = (anyone_helped - helped[seat]) * one_short[need]
            wins[seat] += weight * (with_round + without) / short[need]
    return wins
