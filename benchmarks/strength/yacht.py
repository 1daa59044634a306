"""Yacht. The averages are of games played alone, through the real engine."""

from math import sqrt
from random import Random
from statistics import fmean, stdev

from benchmarks.strength.arena import Z_95, Result, Trial, computer, levels
from moo.games.yacht import GAME, strategy
from moo.games.yacht.boxes import BLANK
from moo.rules import Level
from moo.rules.match import Match

BEST_AVERAGE = 245.8708
GAMES = 5000
_ALLOWED = 1.7  # About three standard errors of a full sample.
_ROUNDING = 0.5 / strategy.SCALE


def average(level: Level, seeds: range) -> Result:
    player, finals = computer(GAME, level), []
    for random in map(Random, seeds):
        match = Match.start(GAME, ("Ada",), {}, random)
        while not match.over:
            match = match.play(0, player(match.view(0), random), random)
        finals.append(match.state.public.scores[0])
    return Result(fmean(finals), Z_95 * stdev(finals) / sqrt(len(finals)), len(finals))


def _average(level: Level, *goal: float) -> Trial:
    name = f"the average game of {level}"
    least, most = goal or (float("-inf"), float("inf"))
    return Trial(name, lambda sample: average(level, sample.seeds(GAMES)), least, most, False)


TRIALS = [
    *levels(GAME, games=GAMES),
    _average("easy"),
    _average("normal"),
    _average("expert", BEST_AVERAGE - _ALLOWED, BEST_AVERAGE + _ALLOWED),
    Trial(
        "the table's average game",
        lambda _: Result(strategy.to_come(BLANK)),
        BEST_AVERAGE - _ROUNDING,
        BEST_AVERAGE + _ROUNDING,
        percent=False,
    ),
]
