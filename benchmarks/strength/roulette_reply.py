"""The most that any bets at all can win on the last spin, against a player's mix.

Bets only move chips between pockets: over all 37, the chips left add up to 37 times the chips
held, less the stake. So the best reply shares out a budget, which a price on chips bounds.
"""

from random import Random

import numpy as np
from attrs import evolve
from numpy.typing import NDArray

from benchmarks.strength.arena import Strategy
from moo.games.roulette import GAME
from moo.games.roulette.state import RouletteState
from moo.games.roulette.wheel import POCKETS, Bets, gain
from moo.rules import Seat
from moo.rules.match import Match


def last_spin(chips: tuple[int, ...], minimum: int = 5) -> Match:
    """Of two, after everyone sat out the first."""
    names, luck = tuple(f"Seat{n}" for n in range(len(chips))), Random(0)
    match = Match.start(GAME, names, {"chips": 2 * minimum, "minimum": minimum, "spins": 2}, luck)
    for seat in match.waiting_on:
        match = match.play(seat, "sit out", luck)
    state: RouletteState = match.state
    public = evolve(state.public, house=evolve(state.public.house, chips=chips))
    return evolve(match, state=evolve(state, public=public))


def placed(match: Match, seat: Seat, player: Strategy, random: Random) -> Bets:
    """The felt when the player is done."""
    while (command := player(match.view(seat), random)) not in ("done", "sit out"):
        match = match.play(seat, command, random)
    bets: Bets = match.state.private[seat].bets
    return bets


def ceiling(match: Match, seat: Seat, player: Strategy, seeds: range) -> float:
    """For `seat`, in a game of two. It errs high: it fits the sample, and ignores the layout."""
    casino, rival = match.state.public.house, 1 - seat
    mix = [placed(match, rival, player, Random(seed)) for seed in seeds]
    gains = {bets: [gain(bets, pocket) for pocket in POCKETS] for bets in set(mix)}
    to_beat = np.sort([gains[bets] for bets in mix], axis=0) + casino.chips[rival] + (rival < seat)
    chips, step = casino.chips[seat], casino.minimum
    ends = np.arange(chips % step, max(to_beat.max(), chips) + step, step)
    wins = np.array([np.searchsorted(pocket, ends, side="right") for pocket in to_beat.T])
    return best_share(wins / len(mix), ends, chips)


def best_share(wins: NDArray[np.float64], ends: NDArray[np.int64], chips: int) -> float:
    """From the chance of winning in each pocket, with each number of chips at the end."""
    kept = ends[ends <= chips]  # Not staked, and so the least that any pocket leaves.
    budget = (36 * chips + kept) / len(POCKETS)
    bounds = []
    for price in (0, *np.geomspace(0.001, 100, 600) / chips):
        best_from = np.maximum.accumulate((wins - price * ends)[:, ::-1], axis=1)[:, ::-1]
        bounds.append(best_from[:, : len(kept)].mean(axis=0) + price * budget)
    return float(np.min(bounds, axis=0).max())
