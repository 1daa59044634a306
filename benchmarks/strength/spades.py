"""Spades: a pair of one kind against a pair of a weaker kind."""

from benchmarks.strength.arena import Result, Sample, Strategy, Trial, computer, winners
from benchmarks.strength.tricks import any_legal_move
from moo.games.spades import GAME
from moo.rules import Level

GAMES = 2000


def as_a_pair(level: Level, name: str, rival: Strategy, least: float) -> Trial:
    ours = computer(GAME, level)
    seatings = ([ours, rival] * 2, [rival, ours] * 2)

    def measure(sample: Sample) -> Result:
        seeds = sample.seeds(GAMES)
        wins = sum(seed % 2 in winners(GAME, seatings[seed % 2], seed) for seed in seeds)
        return Result.share(wins, len(seeds))

    return Trial(f"{level} pair against {name}", measure, least)


TRIALS = [
    as_a_pair("expert", "random", any_legal_move(GAME), 0.95),
    as_a_pair("expert", "normal", computer(GAME, "normal"), 0.6),
    as_a_pair("normal", "easy", computer(GAME, "easy"), 0.5),
    as_a_pair("easy", "random", any_legal_move(GAME), 0.5),
]
