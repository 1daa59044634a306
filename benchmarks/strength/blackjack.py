"""Blackjack: the expert's play is measured exactly, and its bets against the same play."""

from random import Random

from benchmarks.strength.arena import GAMES, Result, Sample, Trial, computer, duel, levels
from benchmarks.strength.blackjack_reply import best_reply
from benchmarks.strength.blackjack_rules import betting_rules
from benchmarks.strength.search import against_expert
from moo.games.blackjack import GAME
from moo.games.blackjack.computer import best_play
from moo.games.blackjack.state import BlackjackView
from tools.blackjack_solver import exact_return


def minimum_bets(view: BlackjackView, random: Random) -> str:
    return GAME.advise(view, "expert", random).command if view.public.layout else "bet min"


def _return(sample: Sample) -> Result:
    return Result(exact_return(best_play))


def _best_reply(sample: Sample) -> Result:
    return Result(best_reply(computer(GAME, "expert")))


TRIALS = [
    *levels(GAME),
    Trial("expert's return on a unit", _return, least=-0.0109, percent=False),
    duel(GAME, "expert", "the same play with minimum bets", minimum_bets, 0.55),
    against_expert(
        GAME,
        "a betting rule",
        betting_rules("by the chart", "doubling to cover the gap"),
        0.53,
        GAMES // 2,
    ),
    against_expert(
        GAME,
        "a betting rule with hints for the cards",
        betting_rules("as the expert does"),
        0.53,
        GAMES // 2,
    ),
    Trial("the best bets, in a model, against expert", _best_reply, most=0.53),
]
