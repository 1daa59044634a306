"""The computer players."""

from moo.games.holdem.computer import after_flop, before_flop, endgame, heads_up, reads, simple
from moo.games.holdem.computer.decision import Decision
from moo.games.holdem.state import HoldemView
from moo.rules import Advice, Chance, Level

WILD = 0.65  # The share of a rival's turns before the flop that were shoves.


def advise(view: HoldemView, level: Level, chance: Chance) -> Advice:
    now = Decision(view.public, view.private or ())
    if level == "expert" and (for_the_game := endgame.expert(now)):
        return for_the_game
    advice = _by_the_cards(now, level, chance)
    counted = level == "expert" and len(now.public.still_in) == 2  # The endgame has, exactly.
    if advice.command == "fold" and not counted and now.far_behind:
        return now.stay(endgame.LAST_CHANCE)
    return advice


def _by_the_cards(now: Decision, level: Level, chance: Chance) -> Advice:
    if level == "easy":
        return simple.easy(now, chance)
    if level == "normal":
        return simple.normal(now)
    if _is_solved(now) and (solved := heads_up.expert(now, chance)):
        return solved
    return after_flop.expert(now, chance) if now.community else before_flop.expert(now, chance)


def _is_solved(now: Decision) -> bool:
    """For two, with no leaver's blinds. It gives too much credit to someone who often shoves."""
    staked = tuple(seat for seat, chips in enumerate(now.public.staked) if chips)
    is_for_two = len(staked) == 2 and staked == now.public.still_in
    return is_for_two and (bool(now.community) or reads.wildest(now) < WILD)
