"""The computer players. Each level gives every move a chance, and one is drawn."""

from typing import TypeAlias

from moo.gamekit.mixing import by_weight
from moo.gamekit.turns import next_seat
from moo.games.mia.odds import reason
from moo.games.mia.state import MiaView, Move, Public
from moo.games.mia.strategy import plan
from moo.games.mia.values import (
    MIA,
    Value,
    above,
    beats,
    chance_to_beat,
    chance_to_reach,
    named,
    value_of,
)
from moo.rules import Advice, Chance, Level

Mix: TypeAlias = dict[Move, float]

# A beginner is too trusting, and calls on a hunch whatever the claim.
_EASY_HUNCH = 0.15
_NORMAL_BLUFF_SPREAD = 3


def advise(view: MiaView, level: Level, chance: Chance) -> Advice:
    move = by_weight(mix(view, level), chance)
    if isinstance(move, str):
        return Advice(move, reason(view, move))
    truthful = move == value_of(view.private or ())
    return Advice("truth" if truthful else f"announce {named(move)}", reason(view, move))


def mix(view: MiaView, level: Level) -> Mix:
    """The chance of each move that this level might make."""
    public = view.public
    if public.answering:
        call = _call_chance(public, level)
        moves: Mix = {"liar": call, "concede" if public.standing == MIA else "believe": 1 - call}
    else:
        moves = _announcements(public, value_of(view.private or ()), level)
    return {move: share for move, share in moves.items() if share}


def _call_chance(public: Public, level: Level) -> float:
    claim, lives = public.claims[-1], public.lives[public.turn]
    if level == "expert":
        call = plan(public.lives[claim.seat], lives, public.beaten).call[claim.value]
        # A call made only to keep the announcer honest is a risk taken for the whole table.
        return call if call == 1 else call / (len(public.still_in) - 1)
    if claim.value == MIA and lives == 1:
        return 1
    if level == "easy":
        return _EASY_HUNCH
    had_to_bluff = 1 - chance_to_beat(public.beaten)
    if claim.value == MIA:
        return had_to_bluff
    return (had_to_bluff + 1 - chance_to_reach(claim.value)) / 2


def _announcements(public: Public, rolled: Value, level: Level) -> Mix:
    # A low truth is a mistake only between two players, where the cup comes straight back.
    if beats(rolled, public.standing) and (level != "expert" or len(public.still_in) > 2):
        return {rolled: 1}
    if level == "expert":
        answerer = next_seat(public.turn, public.still_in)
        best = plan(public.lives[public.turn], public.lives[answerer], public.standing)
        truth = best.truth.get(rolled, 0)
        moves: Mix = {claim: (1 - truth) * share for claim, share in best.bluff.items()}
        moves[rolled] = moves.get(rolled, 0) + truth
        return moves
    bluffs = above(public.standing)[: 1 if level == "easy" else _NORMAL_BLUFF_SPREAD]
    return dict.fromkeys(bluffs, 1 / len(bluffs))
