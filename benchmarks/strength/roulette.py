"""Roulette: no bet beats the wheel, so only the race for first place can be measured."""

from benchmarks.strength.arena import duel, levels
from moo.games.roulette import GAME

TRIALS = [*levels(GAME), duel(GAME, "expert", "never betting", lambda *_: "sit out", 0.85)]
