"""Mia: the expert against its best reply, and against three simple players."""

from collections.abc import Callable

from benchmarks.strength.arena import Result, Strategy, Trial, duel, levels
from moo.games.mia import GAME
from moo.games.mia.state import MiaView
from moo.games.mia.values import MIA, Value, chance_to_reach
from tools.mia_reply import best_reply

(_LIVES,) = GAME.options


def baseline(calls: Callable[[Value], bool]) -> Strategy:
    """Tells the truth if that will do, or else announces the lowest value."""

    def move(view: MiaView, _: object) -> str:
        if not view.public.answering:
            return GAME.default_move(view)
        claim = view.public.claims[-1].value
        if calls(claim):
            return "liar"
        return "concede" if claim == MIA else "believe"

    return move


TRIALS = [
    *levels(GAME),
    Trial(
        "best reply to expert", lambda _: Result(best_reply("expert", _LIVES.default)), most=0.55
    ),
    duel(GAME, "expert", "Odds", baseline(lambda claim: chance_to_reach(claim) < 0.5), 0.5),
    duel(GAME, "expert", "always-call", baseline(lambda _: True), 0.5),
    duel(GAME, "expert", "never-call", baseline(lambda _: False), 0.5),
]
