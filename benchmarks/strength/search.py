"""The best of a family of simple rules against a player, where no best reply can be computed."""

from collections.abc import Sequence
from math import ceil, log2

from attrs import evolve

from benchmarks.strength.arena import GAMES, Result, Sample, Strategy, Trial, computer, share_won
from moo.rules import Options
from moo.rules.game import AnyGame


def best_rule(
    game: AnyGame,
    rules: Sequence[Strategy],
    rivals: Sequence[Strategy],
    seeds: range,
    options: Options | None = None,
) -> Strategy:
    """Each round drops the worse half of the rules, so the close ones get most of the games.

    A round costs about as many games as there are seeds, over the number of rounds.
    """
    wins = dict.fromkeys(range(len(rules)), 0.0)
    budget, seats = len(seeds) / max(ceil(log2(len(rules))), 1), len(rivals) + 1
    start = seeds.start
    while len(wins) > 1:
        games = seats * ceil(budget / len(wins) / seats)
        played, start = range(start, start + games), start + games
        for index in wins:
            wins[index] += games * share_won(game, rules[index], rivals, played, options).value
        kept = sorted(wins, key=wins.__getitem__, reverse=True)[: ceil(len(wins) / 2)]
        wins = {index: wins[index] for index in kept}
    return rules[next(iter(wins))]


def attack(
    game: AnyGame,
    rules: Sequence[Strategy],
    rivals: Sequence[Strategy],
    sample: Sample,
    games: int = GAMES,
    options: Options | None = None,
) -> Result:
    """The winner of a search looks better than it is, so it is measured on other seeds."""
    rule = best_rule(game, rules, rivals, sample.search_seeds(3 * games), options)
    result = share_won(game, rule, rivals, sample.seeds(games), options)
    return evolve(result, note=f"Best of {len(rules):,}: {rule}")


def against_expert(
    game: AnyGame, name: str, rules: Sequence[Strategy], most: float, games: int = GAMES
) -> Trial:
    """Each rule's `str` says what it does."""
    expert = [computer(game, "expert")]
    return Trial(
        f"{name} against expert",
        lambda sample: attack(game, rules, expert, sample, games),
        most=most,
    )
