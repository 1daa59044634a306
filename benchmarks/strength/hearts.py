"""Hearts: one player against three of a weaker kind. An even share is a quarter."""

from benchmarks.strength.arena import Strategy, Trial, computer, share_won
from benchmarks.strength.tricks import any_legal_move
from moo.games.hearts import GAME
from moo.rules import Level

GAMES = 2000


def against_three(level: Level, name: str, rival: Strategy, least: float) -> Trial:
    ours = computer(GAME, level)
    return Trial(
        f"{level} against three {name}",
        lambda sample: share_won(GAME, ours, [rival] * 3, sample.seeds(GAMES)),
        least,
    )


TRIALS = [
    against_three("expert", "random", any_legal_move(GAME), 0.6),
    against_three("expert", "normal", computer(GAME, "normal"), 0.32),
    against_three("normal", "easy", computer(GAME, "easy"), 0.25),
    against_three("easy", "random", any_legal_move(GAME), 0.25),
]
