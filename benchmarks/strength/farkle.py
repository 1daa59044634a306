"""Farkle. Turns are played through the real engine, with the end far away."""

from functools import cache
from math import sqrt
from random import Random
from statistics import fmean, stdev

from benchmarks.strength.arena import Z_95, Result, Sample, Trial, computer, duel, levels
from moo.gamekit.dice import Dice
from moo.games.farkle import GAME
from moo.games.farkle.scoring import DICE, STEP, left_to_roll, points, scoring
from moo.games.farkle.state import FarkleView, Public
from moo.games.farkle.strategy import LINES
from moo.rules import View
from moo.rules.match import Match
from tools.farkle_solver import rolls

BEST_AVERAGE = 582.317
TURNS = 200_000
_ALLOWED = 5  # About three standard errors of a full sample.
_LAST_DIGIT = 5e-4


def bank_at_350(view: FarkleView, random: Random) -> str:
    """It keeps all that scores, always rolls six fresh dice, and chases on a last turn."""
    public = view.public
    if not public.dice:
        return "roll"
    if public.last_turns:
        return "bank" if public.bankable >= public.to_lead(public.turn) else "keep all"
    return "bank" if public.bankable >= 350 and scoring(public.dice) != public.dice else "keep all"


def exact_average() -> float:
    """Of the real expert, asked for its move after every roll that a turn can meet."""
    unused = Random(0)

    @cache
    def rolling(riding: int, count: int) -> float:
        return sum(chance * rolled(riding, dice) for dice, chance in rolls(count).items())

    def rolled(riding: int, dice: Dice) -> float:
        if not points(dice):
            return 0
        public = Public((0, 1), 0, 50_000, (0, 0), dice, riding=riding)
        view: FarkleView = View(0, ("Ada", "Bo"), public, None)
        move = GAME.parse(view, GAME.advise(view, "expert", unused).command)
        if move == "bank":
            return public.bankable
        return rolling(riding + points(move), left_to_roll(dice, move))

    for riding in range(LINES * STEP, 0, -STEP):  # From the top, to keep the recursion shallow.
        rolling(riding, DICE)
    return rolling(0, DICE)


def turn_average(seeds: range) -> Result:
    expert, random = computer(GAME, "expert"), Random(seeds.start)
    start, gains = Match.start(GAME, ("Ada", "Bo"), {"target": 50_000}, random), []
    for _ in seeds:
        match = start
        while match.waiting_on == (0,):
            match = match.play(0, expert(match.view(0), random), random)
        gains.append(match.state.public.scores[0])
    return Result(fmean(gains), Z_95 * stdev(gains) / sqrt(len(gains)), len(gains))


def _average(sample: Sample) -> Result:
    return turn_average(sample.seeds(TURNS))


TRIALS = [
    *levels(GAME),
    duel(GAME, "expert", "keep-all-and-bank-at-350", bank_at_350, 0.53),
    Trial(
        "the expert's average turn",
        _average,
        BEST_AVERAGE - _ALLOWED,
        BEST_AVERAGE + _ALLOWED,
        percent=False,
    ),
    Trial(
        "the expert's exact average turn",
        lambda _: Result(exact_average()),
        BEST_AVERAGE - _LAST_DIGIT,
        BEST_AVERAGE + _LAST_DIGIT,
        percent=False,
    ),
]
