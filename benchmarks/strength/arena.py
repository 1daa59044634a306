"""Seeded games between two strategies, through the real engines."""

from collections.abc import Callable, Sequence
from math import sqrt
from random import Random
from typing import Any, TypeAlias

from attrs import frozen

from moo.rules import Level, Options, Seat, View
from moo.rules.choices import complete_commands
from moo.rules.game import AnyGame
from moo.rules.match import Match

Strategy: TypeAlias = Callable[[View[Any, Any], Random], str]

GAMES = 20_000
Z_95 = 1.96
_SEEDS_IN_A_SET = 1_000_000


@frozen
class Sample:
    """Which games to play: a share of each trial's full number, from one set of seeds."""

    scale: float = 1
    seed_set: int = 0

    def seeds(self, games: float) -> range:
        first = self.seed_set * _SEEDS_IN_A_SET
        return range(first, first + max(round(games * self.scale), 2))

    def search_seeds(self, games: float) -> range:
        """For choosing an attack. Nothing is reported from them."""
        seeds, half = self.seeds(games), _SEEDS_IN_A_SET // 2
        return range(seeds.start + half, seeds.stop + half)


@frozen
class Result:
    value: float
    margin: float = 0  # Half of the 95% confidence interval; 0 for an exact figure.
    samples: int = 0
    note: str = ""

    @classmethod
    def share(cls, part: float, whole: int) -> "Result":
        share = part / whole
        return cls(share, Z_95 * sqrt(share * (1 - share) / whole), whole)


@frozen
class Trial:
    """The goal is a closed range."""

    name: str
    measure: Callable[[Sample], Result]
    least: float = float("-inf")
    most: float = float("inf")
    percent: bool = True


def computer(game: AnyGame, level: Level) -> Strategy:
    return lambda view, random: game.advise(view, level, random).command


def at_random(game: AnyGame) -> Strategy:
    return lambda view, random: random.choice(complete_commands(game.offers(view)))


def winners(
    game: AnyGame, strategies: Sequence[Strategy], seed: int, options: Options | None = None
) -> tuple[Seat, ...]:
    luck, whim = Random(seed), Random(f"whim {seed}")
    names = tuple(f"Seat{n}" for n in range(len(strategies)))
    match = Match.start(game, names, options or {}, luck)
    while not match.over:
        seat = match.waiting_on[0]
        match = match.play(seat, strategies[seat](match.view(seat), whim), luck)
    return match.winners


def share_won(
    game: AnyGame,
    ours: Strategy,
    others: Sequence[Strategy],
    seeds: range,
    options: Options | None = None,
) -> Result:
    """Ours takes each seat in turn. A shared win counts for its share of the pot."""
    wins = 0.0
    for seed in seeds:
        seat = seed % (len(others) + 1)
        first = winners(game, [*others[:seat], ours, *others[seat:]], seed, options)
        wins += 1 / len(first) if seat in first else 0
    return Result.share(wins, len(seeds))


def duel(
    game: AnyGame, level: Level, name: str, rival: Strategy, least: float, games: int = GAMES
) -> Trial:
    def measure(sample: Sample) -> Result:
        return share_won(game, computer(game, level), [rival], sample.seeds(games))

    return Trial(f"{level} against {name}", measure, least)


def levels(
    game: AnyGame, expert_wins: float = 0.5, games: int = GAMES, games_at_six: int | None = None
) -> list[Trial]:
    """What every game must show: each level beats the one below, at two seats and at six."""
    others = [computer(game, "normal")] * 5

    def full_table(sample: Sample) -> Result:
        seeds = sample.seeds(games_at_six or games / 10)
        return share_won(game, computer(game, "expert"), others, seeds)

    return [
        duel(game, "expert", "normal", computer(game, "normal"), expert_wins, games),
        duel(game, "normal", "easy", computer(game, "easy"), 0.5, games),
        Trial("expert against five normal", full_table, least=1 / 6),
    ]
