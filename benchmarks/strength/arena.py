"""Seeded games between two strategies, through the real engines."""

from collections.abc import Callable, Sequence
from math import sqrt
from random import Random
from typing import Any, TypeAlias

from attrs import frozen

from moo.rules import Level, View
from moo.rules.choices import complete_commands
from moo.rules.game import AnyGame
from moo.rules.match import Match

Strategy: TypeAlias = Callable[[View[Any, Any], Random], str]

GAMES = 20_000
Z_95 = 1.96


@frozen
class Result:
    value: float
    margin: float = 0  # Half of the 95% confidence interval; 0 for an exact figure.
    samples: int = 0


@frozen
class Trial:
    """`measure` takes the share of its full sample to play. The goal is a closed range."""

    name: str
    measure: Callable[[float], Result]
    least: float = float("-inf")
    most: float = float("inf")
    percent: bool = True


def computer(game: AnyGame, level: Level) -> Strategy:
    return lambda view, random: game.advise(view, level, random).command


def at_random(game: AnyGame) -> Strategy:
    return lambda view, random: random.choice(complete_commands(game.offers(view)))


def winner(game: AnyGame, strategies: Sequence[Strategy], seed: int) -> int | None:
    luck, whim = Random(seed), Random(f"whim {seed}")
    match = Match.start(game, tuple(f"Seat{n}" for n in range(len(strategies))), {}, luck)
    while not match.over:
        seat = match.waiting_on[0]
        match = match.play(seat, strategies[seat](match.view(seat), whim), luck)
    return match.winner


def share_won(game: AnyGame, ours: Strategy, others: Sequence[Strategy], games: int) -> Result:
    """Ours takes each seat in turn."""
    wins = 0
    for seed in range(games):
        seat = seed % (len(others) + 1)
        wins += winner(game, [*others[:seat], ours, *others[seat:]], seed) == seat
    share = wins / games
    return Result(share, Z_95 * sqrt(share * (1 - share) / games), games)


def duel(
    game: AnyGame, level: Level, name: str, rival: Strategy, least: float, games: int = GAMES
) -> Trial:
    def measure(scale: float) -> Result:
        return share_won(game, computer(game, level), [rival], max(round(games * scale), 2))

    return Trial(f"{level} against {name}", measure, least)


def levels(game: AnyGame, expert_wins: float = 0.5, games: int = GAMES) -> list[Trial]:
    """What every game must show: each level beats the one below, at two seats and at six."""
    others = [computer(game, "normal")] * 5

    def full_table(scale: float) -> Result:
        return share_won(game, computer(game, "expert"), others, max(round(games * scale / 10), 2))

    return [
        duel(game, "expert", "normal", computer(game, "normal"), expert_wins, games),
        duel(game, "normal", "easy", computer(game, "easy"), 0.5, games),
        Trial("expert against five normal", full_table, least=1 / 6),
    ]
