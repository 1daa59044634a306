"""The best reply to a liar's dice player, for two seats."""

from collections import Counter
from functools import cache
from random import Random
from statistics import fmean

import numpy as np

from benchmarks.strength.arena import Result, Strategy
from moo.gamekit.bidding.bid import Bid
from moo.gamekit.bidding.game import BiddingGame
from moo.gamekit.bidding.state import USUAL_DICE, Claim, DiceView, Public
from moo.gamekit.bidding.strategy import MOVES, NAMED, Duel, place
from moo.rules import View
from tools.bidding.cups import FLOAT, all_cups, some_cups
from tools.bidding.lines import Limits, Lines, Player, ladder
from tools.bidding.reply import Reply

CUT_OFF, CUT_OFF_FOR_MORE_DICE = 0.0001, 0.001
RIVAL_CUPS = 252  # All that five dice make, and a sample of more.


def expert(duel: Duel) -> Player:
    """From the same weights as it plays by."""
    bids, cups = ladder(duel).bids, all_cups(duel.own)
    moves = np.zeros((len(bids), MOVES), int)
    weights = np.zeros((len(bids), NAMED, MOVES, len(cups)))
    for row, standing in enumerate(bids):
        for named in range(NAMED):
            for move, (bid, by_held) in duel.weights(standing, named).items():
                moves[row, move] = place(bid)
                weights[row, named, move] = np.array(by_held)[cups.counts[bid.face]]
    return Player(duel, cups, moves, (weights / weights.sum(axis=2, keepdims=True)).astype(FLOAT))


def observed(game: BiddingGame, duel: Duel, strategy: Strategy, tries: int) -> Player:
    """Any player who pays no heed to its own last bid, from what it does with each cup."""
    bids, cups, random = ladder(duel).bids, all_cups(duel.own), Random(0)
    seen: list[Counter[tuple[int, int]]] = [Counter() for _ in bids]
    for row, standing in enumerate(bids):
        claims = (Claim(1, standing),) if standing else ()
        public = Public((0, 1), 0, (duel.own, duel.rival), claims)
        for cup in range(len(cups)):
            view: DiceView = View(0, ("Ada", "Bo"), public, cups.dice(cup))
            for _ in range(tries):
                move = game.parse(view, strategy(view, random))
                seen[row][place(move) if isinstance(move, Bid) else row, cup] += 1
    made = [[row, *sorted({bid for bid, _ in seen[row]} - {row})] for row in range(len(bids))]
    moves = np.zeros((len(bids), max(map(len, made))), int)
    chances = np.zeros((len(bids), NAMED, moves.shape[1], len(cups)), FLOAT)
    for row, times in enumerate(seen):
        moves[row, : len(made[row])] = made[row]
        for (bid, cup), count in times.items():
            chances[row, :, made[row].index(bid), cup] = count / tries
    return Player(duel, cups, moves, chances)


def rival_wins(player: Player, cut_off: float) -> tuple[float, float]:
    """Its share of the rounds that it opens, and of the others. A lower cut-off finds more."""
    duel = player.duel
    lines = Lines(player, Limits(duel.most_count + 2, cut_off))
    cups = some_cups(duel.rival, RIVAL_CUPS, np.random.RandomState(0))
    opening, waiting = Reply(lines, cups).wins
    return float(opening), float(waiting)


@cache
def _against_expert(duel: Duel) -> tuple[float, float]:
    return rival_wins(expert(duel), _cut_off(max(duel.own, duel.rival)))


def _cut_off(dice: int) -> float:
    return CUT_OFF if dice <= USUAL_DICE else CUT_OFF_FOR_MORE_DICE


def _at_least(share: float, dice: int, where: str = "") -> Result:
    return Result(share, note=f"{where}A lower bound, with a cut-off of {_cut_off(dice)}")


def games_won(game: BiddingGame, dice: int) -> Result:
    """By the best reply to the expert, which opens every other game. A round's loser opens next."""

    @cache
    def wins(own: int, rival: int, rival_opens: bool) -> float:
        if not own or not rival:
            return not own
        takes = _against_expert(Duel(game, own, rival))[not rival_opens]
        after_win = wins(game.left_after_losing(own), rival, False)
        return takes * after_win + (1 - takes) * wins(own, game.left_after_losing(rival), True)

    return _at_least((wins(dice, dice, True) + wins(dice, dice, False)) / 2, dice)


def worst_rounds(game: BiddingGame, dice: range) -> Result:
    """Where the larger cup has this many dice. It wins more, so each side has it in turn."""
    shares = {
        (more, fewer): fmean(
            _against_expert(Duel(game, more, fewer)) + _against_expert(Duel(game, fewer, more))
        )
        for more in dice
        for fewer in range(1, more + 1)
    }
    more, fewer = max(shares, key=shares.__getitem__)
    return _at_least(shares[more, fewer], more, f"Worst at {more} dice and {fewer}. ")
