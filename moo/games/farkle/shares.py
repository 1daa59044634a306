"""Each player's chance of winning: a race until the target is banked, and then a chase."""

from collections.abc import Iterable, Mapping
from math import exp, prod, sqrt

from moo.games.farkle.odds import banking
from moo.games.farkle.scoring import DICE, STEP, best_keeps, left_to_roll, points
from moo.games.farkle.state import Public
from moo.games.farkle.strategy import average, reaching
from moo.rules import Seat

_SPREAD = 820  # With one turn each to come, a lead of this much multiplies the odds by e.
_OVERSHOOT = 300  # How far past the leader a successful chase ends, roughly.


def shares(public: Public) -> dict[Seat, float]:
    if public.last_turns is not None:
        return _chase(public, public.last_turns)
    scores: dict[Seat, float] = {**public.scores_still_in}
    scores[public.turn] += _turn_average(public)
    for seat in public.still_in:
        # Of the others, those who play sooner are part of a turn ahead.
        wait = sum(other < seat for other in public.still_in) - public.still_in.index(public.turn)
        if seat != public.turn:
            scores[seat] += average(0, DICE) * (1 - wait % len(scores) / len(scores))
    return race(scores, public.target)


def race(scores: Mapping[Seat, float], target: int) -> dict[Seat, float]:
    """A lead counts for less the more turns there are to come."""
    best = max(scores.values())
    spread = _SPREAD * sqrt(1 + max(target - best, 0) / average(0, DICE))
    weights = {seat: exp((score - best) / spread) for seat, score in scores.items()}
    total = sum(weights.values())
    return {seat: weight / total for seat, weight in weights.items()}


def standing(score: int, chasers: Iterable[int]) -> float:
    """The chance that nobody with these scores gets past this one in a turn."""
    return prod(1 - reaching(score + STEP - chaser, DICE) for chaser in chasers)


def _turn_average(public: Public) -> float:
    rolling = (
        average(public.riding + points(keep), left_to_roll(public.dice, keep))
        for keep in best_keeps(public.dice) or [()]
    )
    return max(public.bankable, *rolling)


def _chase(public: Public, chasers: tuple[Seat, ...]) -> dict[Seat, float]:
    scores = public.scores_still_in
    best = max(scores.values())
    leaders = [seat for seat, score in scores.items() if score == best]
    wins = {seat: (seat in leaders) / len(leaders) for seat in scores}
    for seat in chasers:
        need, ending = public.to_lead(seat), best + _OVERSHOOT
        passes = reaching(need, DICE)
        if seat == public.turn:
            passes, ending = banking(public, need), max(ending, scores[seat] + public.bankable)
        later = [scores[other] for other in chasers[chasers.index(seat) + 1 :]]
        takes = passes * standing(ending, later)
        # Those yet to chase are judged as if this chase had failed.
        undecided = sum(wins[leader] for leader in leaders)
        for leader in leaders:
            wins[leader] *= 1 - takes
        wins[seat] += undecided * takes
    return wins
