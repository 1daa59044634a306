"""Guesses about rivals: what a sound player would do, giving way to what they have done.

A `width` is the share of all hands that a rival may hold, taken to be the best ones.
"""

from math import prod

from moo.games.holdem.computer.decision import Decision
from moo.games.holdem.habits import Spot, is_shove
from moo.games.holdem.state import Habits, Public
from moo.rules import Seat

ASSUMED_TURNS = 3  # How many turns' worth of evidence an assumption counts for.
SHORT_STACK = 12  # In big blinds.


def folds(public: Public, seat: Seat) -> float:
    """How often they fold to a bet or raise at this stage of a hand."""
    if not public.chips[seat]:
        return 0
    seen = public.habits[seat][Spot.BET if public.board else Spot.RAISED]
    assumed = 0.45 if public.board else 1 - 1.2 / len(public.still_in)
    return _rate(seen.folds, seen.turns, assumed * (1 - _wildness(public.habits[seat])))


def all_fold(now: Decision) -> float:
    return prod(folds(now.public, rival) for rival in now.rivals)


def wildest(now: Decision) -> float:
    return max(_wildness(now.public.habits[rival]) for rival in now.rivals)


def calling_width(now: Decision) -> float:
    return sum(1 - folds(now.public, rival) for rival in now.rivals) / len(now.rivals)


def betting_width(now: Decision) -> float:
    """Of whoever made the standing bet, from how often they make one like it."""
    public = now.public
    bettor = public.raisers[-1]
    bet = max(public.bets)
    below = max((other for other in public.bets if other < bet), default=0)
    if public.board:
        spot, assumed = (Spot.BET, 0.12) if below else (Spot.UNBET, 0.4)
    elif len(public.raisers) > 1:
        spot, assumed = Spot.RAISED, 0.3 / len(public.still_in)
    else:
        spot, assumed = Spot.UNRAISED, 1 / len(public.still_in)
    seen = public.habits[bettor][spot]
    short = not public.board and bet <= SHORT_STACK * public.big_blind
    added = bet - below
    if not short and is_shove(added, public.pot - added * public.bets.count(bet)):
        wildness = 0 if public.board else _wildness(public.habits[bettor])
        return max(_rate(seen.shoves, seen.turns, 0) * _trust(seen.shoves), wildness**3)
    return _rate(seen.raises, seen.turns, assumed)


def _wildness(habits: Habits) -> float:
    """How often a player shoves before the flop, whether or not anyone has raised."""
    first, again = habits[Spot.UNRAISED], habits[Spot.RAISED]
    return (first.shoves + again.shoves) / (first.turns + again.turns + 1)


def _trust(shoves: int) -> float:
    """One huge bet may be one huge hand. Only repeats show a habit."""
    return min(max(shoves, 1) / 3, 1)


def _rate(times: int, turns: int, assumed: float) -> float:
    return max((times + assumed * ASSUMED_TURNS) / (turns + ASSUMED_TURNS), 0.02)
