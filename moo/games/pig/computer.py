"""How each level of computer player decides."""

from math import sqrt

from moo.games.pig import strategy
from moo.games.pig.state import Public
from moo.rules import Advice, Chance, Level

_EASY_NERVES = 0.4  # The chance of holding after any roll, however much is riding.
_BREAK_EVEN = 20  # With this many riding, a roll loses as much as it gains, on average.
_LAST_LAP = 30  # A rival who needs fewer points than this may well win on their next turn.
_CROWDING = 4  # The lower this is, the more the rivals behind the leader count.


def advise(public: Public, level: Level, chance: Chance) -> Advice:
    if not public.riding:
        return Advice("roll", "With nothing riding, you have nothing to lose.")
    if public.holding_wins:
        return Advice("hold", "That reaches the target and wins the game.")
    if level == "expert":
        return _expert(public)
    if level == "normal":
        if public.riding < _BREAK_EVEN:
            return Advice("roll", "On average, another roll gains more than it loses.")
        return Advice("hold", "On average, another roll gains no more than it loses.")
    if chance.random() < _EASY_NERVES:
        return Advice("hold", "A 1 could come at any time.")
    return Advice("roll", "Most rolls are safe.")


def next_goal(public: Public) -> int:
    """The points riding at which the expert would hold."""
    return _next_hold(public.need(public.turn), _rival_need(public), public.riding)


def _expert(public: Public) -> Advice:
    need, riding, goal = public.need(public.turn), public.riding, next_goal(public)
    if goal <= riding:
        return Advice("hold", f"At these scores, {riding:,} points are too many to risk on a 1.")
    if goal >= need:
        return Advice("roll", "At these scores, it pays to go for the win this turn.")
    return Advice("roll", f"At these scores, it pays to try for {goal:,} riding.")


def _rival_need(public: Public) -> int:
    """Several rivals are as dangerous as one who is somewhat ahead of them all."""
    rivals = (seat for seat in public.still_in if seat != public.turn)
    danger = sum(public.need(seat) ** -_CROWDING for seat in rivals)
    return max(round(float(danger ** (-1 / _CROWDING))), 1)


def _next_hold(need: int, rival_need: int, riding: int) -> int:
    if need <= strategy.REACH:
        return strategy.next_hold(need, min(rival_need, strategy.REACH), riding)
    # Beyond the table, keep to its shape: bolder when behind, and all out at the end.
    return need if rival_need < _LAST_LAP else round(_BREAK_EVEN * sqrt(need / rival_need))
