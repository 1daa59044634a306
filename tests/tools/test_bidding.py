from statistics import fmean

import numpy as np
import pytest

from benchmarks.strength.bidding_reply import expert, rival_wins
from moo.gamekit.bidding import strategy
from moo.gamekit.bidding.bid import Bid
from moo.gamekit.bidding.strategy import CALL, Duel
from moo.gamekit.dice import FACES
from moo.games import liars_dice, tavern_dice
from tools.bidding.cups import all_cups, some_cups
from tools.bidding.solver import encoded, solve


def test_a_sample_of_cups_has_the_chances_of_fair_dice():
    cups = some_cups(10, 252, np.random.RandomState(0))
    assert len(cups) == 252
    assert set(cups.counts.sum(axis=0)) == {10}
    for face in FACES:
        assert (cups.counts[face] == 0) @ cups.chances == pytest.approx((5 / 6) ** 10, abs=0.02)


def plain_reply(duel, rival_die):
    """Against one die, by plain recursion: the rival's wins when it opens, and when it does not."""
    bids = [Bid(count, face) for count in (1, 2) for face in FACES]

    def is_true(bid, die):
        return (die, rival_die).count(bid.face) >= bid.count

    def rank(bid):
        return duel.variant.rank(bid.count, bid.face)

    def rival_moves(reach, latest):
        call = sum(chance for die, chance in reach.items() if not is_true(latest, die))
        higher = [bid for bid in bids if rank(bid) > rank(latest)]
        return max([call, *(expert_moves(reach, latest.face, bid) for bid in higher)])

    def expert_moves(reach, named, standing):
        moves = duel.weights(standing, named)
        by_die = {
            die: {m: held[die == bid.face] for m, (bid, held) in moves.items()} for die in reach
        }
        wins = 0
        for move, (bid, _) in moves.items():
            after = {die: reach[die] * w[move] / sum(w.values()) for die, w in by_die.items()}
            if move == CALL:
                wins += sum(chance for die, chance in after.items() if is_true(bid, die))
            elif sum(after.values()) > 1e-6:
                wins += rival_moves(after, bid)
        return wins

    start = dict.fromkeys(FACES, 1 / 6)
    return max(expert_moves(start, 0, bid) for bid in bids), expert_moves(start, 0, None)


def test_the_best_reply_is_the_one_that_plain_recursion_finds():
    duel = Duel(tavern_dice.GAME, 1, 1)
    plain = np.mean([plain_reply(duel, die) for die in FACES], axis=0)
    assert rival_wins(expert(duel), cut_off=1e-6) == pytest.approx(plain, abs=1e-3)


@pytest.mark.parametrize(
    "duel",
    [
        Duel(tavern_dice.GAME, 2, 1),
        pytest.param(Duel(tavern_dice.GAME, 4, 5), marks=pytest.mark.slow),
        pytest.param(Duel(liars_dice.GAME, 5, 5), marks=pytest.mark.slow),
    ],
)
def test_a_shipped_row_is_what_the_solver_makes_but_for_rounding(duel, monkeypatch):
    """Rounding can differ between processors and change later steps, so play is compared."""
    shipped = expert(duel)
    row = encoded(solve(duel))
    monkeypatch.setattr(strategy, "_row", lambda _: row)
    solved = expert(duel)
    differences = np.abs(shipped.chances - solved.chances).sum(axis=2) / 2
    assert (differences @ all_cups(duel.own).chances).mean() < 0.02
    assert fmean(rival_wins(solved, 0.001)) == pytest.approx(
        fmean(rival_wins(shipped, 0.001)), abs=0.005
    )
