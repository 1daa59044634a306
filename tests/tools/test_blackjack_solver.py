"""The game's odds: exactly from its own hand rules, and then by seeded play."""

from math import sqrt
from random import Random
from statistics import fmean, stdev

from pytest import approx

from moo.games.blackjack import GAME
from moo.games.blackjack.computer import best_play
from moo.games.blackjack.hands import BEST, dealer_must_draw, total
from moo.rules.match import Match
from moo.testing.random_play import names
from tools.blackjack_solver import SHOE, charts, dealer_ends, exact_return, solved

BEST_RETURN, DEVIATION, DEALER_BUSTS = -0.010867, 1.1095, 0.281593


def test_a_dealer_who_plays_out_busts_exactly_as_often_as_expected():
    busts = sum(share for end, share in dealer_ends(()).items() if total(end) > BEST)
    assert busts == approx(DEALER_BUSTS, abs=5e-7)


def test_the_best_play_has_exactly_the_expected_return():
    assert exact_return(solved) == approx(BEST_RETURN, abs=5e-7)


def test_the_expert_has_the_return_of_the_best_play():
    assert exact_return(best_play) == approx(BEST_RETURN, abs=5e-7)


def test_the_shipped_charts_are_what_the_solver_makes():
    made = charts()
    assert {path: path.read_text() for path in made} == made


def test_seeded_best_play_through_the_engine_matches_those_figures():
    chance, gains, busts = Random(1), [], []
    while len(gains) < 10_000:
        match = Match.start(GAME, names(1), {"chips": 10_000, "rounds": 100}, chance)
        while not match.over:
            match = match.play(0, "bet 10", chance)
            while match.state.public.layout:
                match = match.play(0, GAME.advise(match.view(0), "expert", chance).command, chance)
            last = match.state.public.last
            gains.append(last.gains[0] / 10)
            dealer = last.dealer
            while dealer_must_draw(dealer):  # There was no hand left to beat.
                dealer += (chance.choices(list(SHOE), list(SHOE.values()))[0],)
            busts.append(total(dealer) > BEST)
    three_errors = 3 / sqrt(len(gains))
    assert fmean(gains) == approx(BEST_RETURN, abs=DEVIATION * three_errors)
    assert stdev(gains) == approx(DEVIATION, abs=0.5 * three_errors)
    assert fmean(busts) == approx(DEALER_BUSTS, abs=stdev(busts) * three_errors)
