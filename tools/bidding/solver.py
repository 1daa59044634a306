"""Finds the weights that the best reply gains least against, by gradient descent with Adam.

Self-play would train against a rival who forgets as much as the table does, and one who
remembers every bid wins several points more. So each step meets the rival who remembers.
A round is won or lost, and the dice that follow depend on nothing else, so the best play for the
round is the best for the game.
"""

import numpy as np

from moo.gamekit.bidding.game import BiddingGame
from moo.gamekit.bidding.strategy import CALL, LOGARITHMS, MOVES, NAMED, Duel, place
from moo.gamekit.dice import FACES
from tools.arrays import Array
from tools.bidding.cups import FLOAT, Cups, some_cups
from tools.bidding.lines import Limits, Lines, Player, ladder
from tools.bidding.reply import Reply

STEPS = 250
_SURE = 30  # The logarithm for a call that must win. It is so large that no step moves it.
_OWN_CUPS, _RIVAL_CUPS = 126, 36  # Drawn for each step.
_CUT_OFF, _CREDIT = 0.02, 0.85
_RATES, _TEMPERATURES = (0.25, 0.03), (0.05, 0.015)  # At the first step and the last.
_MOMENTUM, _MEMORY, _EPSILON = 0.8, 0.95, 1e-7


def duels(game: BiddingGame) -> list[Duel]:
    """Every pair of numbers of dice that two players can come to have."""
    counts = [game.starting_dice({option.name: option.most for option in game.options})]
    while fewer := game.left_after_losing(counts[0]):
        counts.insert(0, fewer)
    return [Duel(game, own, rival) for own in counts for rival in counts]


def solve(duel: Duel, steps: int = STEPS) -> Array:
    """Logarithms of weights: by standing bid, face last named, move, and how many are held."""
    random = np.random.RandomState(0)  # Unlike numpy's newer generators, it never changes.
    moves, logarithms = _by_the_odds(duel)
    limits = Limits(duel.most_count, _CUT_OFF, _CREDIT)
    mean, square = np.zeros_like(logarithms), np.zeros_like(logarithms)
    schedule = zip(np.linspace(*_RATES, steps), np.geomspace(*_TEMPERATURES, steps), strict=True)
    for step, (rate, temperature) in enumerate(schedule, 1):
        cups = some_cups(duel.own, _OWN_CUPS, random)
        holds = _holds(duel, cups, moves)
        weights = np.einsum("bnmh,bmhc->bnmc", np.exp(logarithms), holds, optimize=True)
        chances = weights / weights.sum(axis=2, keepdims=True)
        lines = Lines(Player(duel, cups, moves, chances), limits, random)
        slopes = Reply(lines, some_cups(duel.rival, _RIVAL_CUPS, random), temperature).gradient()
        slopes -= (slopes * chances).sum(axis=2, keepdims=True)
        gradient = np.einsum("bnmc,bmhc->bnmh", slopes * chances, holds, optimize=True)
        mean += (1 - _MOMENTUM) * (gradient - mean)
        square += (1 - _MEMORY) * (gradient**2 - square)
        spread = np.sqrt(square / (1 - _MEMORY**step)) + _EPSILON
        logarithms -= FLOAT(rate / (1 - _MOMENTUM**step)) * mean / spread
    return logarithms


def _by_the_odds(duel: Duel) -> tuple[Array, Array]:
    """The moves, and weights to start from. They stay for the bids that no good rival makes."""
    standings = ladder(duel).bids[: 1 + duel.most_count * len(FACES)]
    moves = np.zeros((len(standings), MOVES), int)
    logarithms = np.full((len(standings), NAMED, MOVES, duel.own + 1), -np.inf, FLOAT)
    for standing in standings:
        for move, bid in duel.moves(standing).items():
            moves[place(standing), move] = place(bid)
            chances = np.array(duel.chances(move, bid))
            start = 2 * np.log(np.maximum(chances, 0.01))
            if move == CALL:
                start = np.select([chances == 0, chances == 1], [-_SURE, _SURE], 3 * start + 2)
            logarithms[place(standing), :, move] = start
    return moves, logarithms


def _holds(duel: Duel, cups: Cups, moves: Array) -> Array:
    """By standing bid, move, a number of the move's face, and cup: whether it holds that many."""
    held = np.eye(duel.own + 1, dtype=FLOAT)[cups.counts].transpose(0, 2, 1)
    holds: Array = held[ladder(duel).faces[moves]]
    return holds


def encoded(logarithms: Array) -> str:
    letters, values = np.array(list(LOGARITHMS)), np.array(list(LOGARITHMS.values()))
    return "".join(letters[np.digitize(logarithms.ravel(), (values[1:] + values[:-1]) / 2)])
