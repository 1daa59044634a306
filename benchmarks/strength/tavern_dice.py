"""Tavern liar's dice. A game is many rounds, so a small edge in each is a large one in all."""

from benchmarks.strength.arena import Trial
from benchmarks.strength.bidding import trials
from benchmarks.strength.bidding_reply import games_won, worst_rounds
from moo.games.tavern_dice import GAME

(_DICE,) = GAME.options


def _rounds(fewest: int, most: int) -> Trial:
    name = f"the best reply to expert, in rounds with {fewest} to {most} dice"
    return Trial(name, lambda _: worst_rounds(GAME, range(fewest, most + 1)), most=0.58)


TRIALS = [
    *trials(GAME),
    Trial("the best reply to expert, in games", lambda _: games_won(GAME, _DICE.default)),
    _rounds(_DICE.least, _DICE.default),
    _rounds(_DICE.default + 1, _DICE.most),
]
