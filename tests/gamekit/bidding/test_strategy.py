from math import fsum

import pytest

from moo.gamekit.bidding.bid import Bid
from moo.gamekit.bidding.moves import least_raises
from moo.gamekit.bidding.strategy import CALL, NAMED, Duel
from moo.gamekit.dice import FACES
from moo.games import liars_dice, tavern_dice
from tools.bidding.solver import duels

EVERY_DUEL = [*duels(liars_dice.GAME), *duels(tavern_dice.GAME)]


def every_bid(duel):
    return [Bid(count, face) for count in range(1, duel.own + duel.rival + 1) for face in FACES]


def call_chance(duel, standing, cup):
    weights = {
        move: by_held[cup.count(str(bid.face))]
        for move, (bid, by_held) in duel.weights(standing, 0).items()
    }
    return weights[CALL] / fsum(weights.values())


def test_the_tables_cover_every_number_of_dice_that_a_host_can_set():
    pairs = {(duel.own, duel.rival) for duel in duels(tavern_dice.GAME)}
    assert pairs == {(own, rival) for own in range(1, 11) for rival in range(1, 11)}
    for duel in EVERY_DUEL:
        last = duel.weights(Bid(duel.most_count, 5), NAMED - 1)
        assert {len(by_held) for _, by_held in last.values()} == {duel.own + 1}


def test_every_move_after_every_bid_is_legal():
    for duel in EVERY_DUEL[::7]:
        dice = duel.own + duel.rival
        for standing in (None, *every_bid(duel)):
            least = {bid.face: bid.count for bid in least_raises(duel.variant, standing, dice)}
            raises = [bid for move, bid in duel.moves(standing).items() if move != CALL]
            assert len(raises) == len(least)
            assert all(least[bid.face] <= bid.count <= dice for bid in raises)


def test_a_bid_that_cannot_be_true_is_always_called():
    for duel in EVERY_DUEL:
        for standing in every_bid(duel)[duel.rival * len(FACES) :: 5]:
            others = str(standing.face % 6 + 1) * duel.own
            assert call_chance(duel, standing, others) == pytest.approx(1)


def test_a_bid_that_its_own_dice_make_true_is_never_called():
    for duel in EVERY_DUEL:
        for standing in every_bid(duel)[: duel.own * len(FACES) : 5]:
            assert call_chance(duel, standing, str(standing.face) * duel.own) < 1e-6


def test_a_bid_that_needs_every_one_of_five_unseen_dice_is_all_but_always_called():
    for game in (liars_dice.GAME, tavern_dice.GAME):
        for face in FACES:
            cup = "".join(str(other) for other in FACES if other != face)
            assert call_chance(Duel(game, 5, 5), Bid(5, face), cup) > 0.95


def test_beyond_the_table_it_goes_by_the_odds():
    duel = Duel(tavern_dice.GAME, 10, 1)
    standing = Bid(duel.most_count + 1, 2)
    assert call_chance(duel, standing, "2222221345") == pytest.approx(1)
    assert call_chance(duel, standing, "2222222222") == pytest.approx(0)
