"""Roulette: no bet beats the wheel, so only the race for first place can be measured."""

from statistics import fmean

from benchmarks.strength.arena import GAMES, Result, Sample, Trial, computer, duel, levels
from benchmarks.strength.roulette_plans import last_spin_plans, longer_plans
from benchmarks.strength.roulette_reply import ceiling, last_spin
from benchmarks.strength.search import against_expert
from moo.games.roulette import GAME


def _ceiling(sample: Sample) -> Result:
    level, expert = last_spin((500, 500)), computer(GAME, "expert")
    return Result(fmean(ceiling(level, seat, expert, sample.seeds(GAMES)) for seat in (0, 1)))


TRIALS = [
    *levels(GAME),
    duel(GAME, "expert", "never betting", lambda *_: "sit out", 0.6),
    against_expert(GAME, "a last-spin plan", last_spin_plans(), 0.58, GAMES // 2),
    against_expert(GAME, "a plan over several spins", longer_plans(), 0.58, GAMES // 2),
    Trial("the ceiling on any last spin from level, against expert", _ceiling, most=0.58),
]
