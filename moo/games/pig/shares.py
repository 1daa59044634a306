"""Each player's chance of winning, estimated as a race.

A player banks what they need in a few equal holds, and each turn brings one off or busts.
"""

from collections.abc import Iterator
from functools import cache
from itertools import repeat

from moo.games.pig.computer import next_goal
from moo.games.pig.odds import reaching
from moo.games.pig.state import Public
from moo.rules import Seat

_USUAL_HOLD = 22
_OVERSHOOT = 1.7  # How far the roll that reaches a goal goes past it, on average.
_ENDGAME_HOLDS = 5  # Within this many of the target, fewer and bolder holds are worth a thought.
_NEGLIGIBLE = 1e-4


def shares(public: Public) -> dict[Seat, float]:
    turn = public.turn
    if public.holding_wins:
        return {seat: float(seat == turn) for seat in public.still_in}
    order = sorted(public.still_in, key=lambda seat: seat < turn)
    progress = [_on_turn(public), *(_finished(public.need(seat)) for seat in order[1:])]
    wins, short = dict.fromkeys(order, 0.0), dict.fromkeys(order, 1.0)
    undecided = 1.0
    while undecided > _NEGLIGIBLE:
        for seat, finished in zip(order, progress, strict=True):
            was, short[seat] = short[seat], max(1 - next(finished), _NEGLIGIBLE**2)
            won = undecided * max(1 - short[seat] / was, 0)
            wins[seat] += won
            undecided -= won
    return wins


def _on_turn(public: Public) -> Iterator[float]:
    """As `_finished`, for the player who is part way through a turn."""
    need, held = public.need(public.turn), max(next_goal(public), public.riding)
    holds = reaching(held - public.riding)
    left = need - held - (round(_OVERSHOOT) if held > public.riding else 0)
    yield holds if held >= need else 0
    after_hold = repeat(1.0) if held >= need else _finished(max(left, 1))
    for lucky, unlucky in zip(after_hold, _finished(need), strict=False):
        yield holds * lucky + (1 - holds) * unlucky


def _finished(need: int) -> Iterator[float]:
    """The chance of having banked this much after one turn, after two, and so on."""
    usual = max(round(need / _USUAL_HOLD), 1)
    if usual > _ENDGAME_HOLDS:
        return _in_holds(need, usual)
    return map(max, zip(*(_in_holds(need, holds + 1) for holds in range(usual)), strict=True))


def _in_holds(need: int, holds: int) -> Iterator[float]:
    """The number of busts on the way has a negative binomial distribution."""
    points, part = divmod((need - _OVERSHOOT * (holds - 1)) / holds, 1)
    lucky = (1 - part) * _reaching(int(points)) + part * _reaching(int(points) + 1)
    yield from repeat(0.0, holds - 1)
    busts, exactly, total = 0, lucky**holds, 0.0
    while True:
        total += exactly
        yield total
        exactly *= (1 - lucky) * (holds + busts) / (busts + 1)
        busts += 1


_reaching = cache(reaching)
