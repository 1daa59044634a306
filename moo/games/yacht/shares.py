"""Each player's chance of winning, estimated from the final scores that they can expect."""

from math import exp, sqrt
from statistics import fmean

from moo.games.yacht import strategy
from moo.games.yacht.boxes import total
from moo.games.yacht.state import Public
from moo.rules import Seat

_SPREAD = 8.5  # With one box each to fill, a lead of this much multiplies the odds by e.


def shares(public: Public) -> dict[Seat, float]:
    finals = {seat: expected(public, seat) for seat in public.still_in}
    best = max(finals.values())
    spread = _SPREAD * sqrt(fmean(public.sheets[seat].count(None) for seat in finals))
    if not spread:
        return {seat: float(final == best) for seat, final in finals.items()}
    return {seat: exp((final - best) / spread) for seat, final in finals.items()}


def expected(public: Public, seat: Seat) -> float:
    """A seat's final score on average, with the best play."""
    sheet = public.sheets[seat]
    if seat == public.turn and public.dice:
        return total(sheet) + strategy.best_move(sheet, public.dice, public.rolls_left)[1]
    return total(sheet) + strategy.to_come(sheet)
