"""The game's odds: exactly from its own hand rules, and then by seeded play."""

from functools import cache
from math import sqrt
from random import Random
from statistics import fmean, stdev

from pytest import approx

from moo.games.blackjack import GAME
from moo.games.blackjack.hands import BEST, dealer_must_draw, gain, is_blackjack, is_soft, total
from moo.rules.match import Match
from tests.support.matches import names

BEST_RETURN, DEVIATION, DEALER_BUSTS = -0.010867, 1.1095, 0.281593
SHOE = {f"{rank}s": (4 if rank == "T" else 1) / 13 for rank in "A23456789T"}
_ALIKE = {}


def alike(hand):
    """One hand to stand for all that play the same, which keeps the sums short."""
    return _ALIKE.setdefault((total(hand), is_soft(hand), min(len(hand), 3)), hand)


@cache
def dealer_ends(hand):
    if not dealer_must_draw(hand):
        return {hand: 1.0}
    ends = {}
    for card, chance in SHOE.items():
        for end, share in dealer_ends(alike((*hand, card))).items():
            ends[end] = ends.get(end, 0) + chance * share
    return ends


@cache
def standing(hand, up):
    """The return on a unit, once the dealer is known to have no blackjack."""
    ends = {end: share for end, share in dealer_ends(up).items() if not is_blackjack(end)}
    return sum(share * gain(2, hand, end) / 2 for end, share in ends.items()) / sum(ends.values())


@cache
def best(hand, up):
    """The return of the best move, and the move."""
    choices = [(standing(hand, up), "stand")]
    if total(hand) < BEST:
        draws = [(alike((*hand, card)), chance) for card, chance in SHOE.items()]
        choices.append((sum(chance * best(drawn, up)[0] for drawn, chance in draws), "hit"))
        if len(hand) == 2:
            doubled = sum(2 * chance * standing(drawn, up) for drawn, chance in draws)
            choices.append((doubled, "double"))
    return max(choices)


def test_a_dealer_who_plays_out_busts_exactly_as_often_as_expected():
    busts = sum(share for end, share in dealer_ends(()).items() if total(end) > BEST)
    assert busts == approx(DEALER_BUSTS, abs=5e-7)


def test_the_best_play_has_exactly_the_expected_return():
    def value(hand, up):
        peek = sum(share for end, share in dealer_ends(up).items() if is_blackjack(end))
        return peek * gain(1, hand, ("As", "Ts")) + (1 - peek) * best(alike(hand), up)[0]

    deals = ((a, b, up) for a in SHOE for b in SHOE for up in SHOE)
    average = sum(SHOE[a] * SHOE[b] * SHOE[up] * value((a, b), (up,)) for a, b, up in deals)
    assert average == approx(BEST_RETURN, abs=5e-7)


def test_seeded_best_play_through_the_engine_matches_those_figures():
    chance, gains, busts = Random(1), [], []
    while len(gains) < 10_000:
        match = Match.start(GAME, names(1), {"chips": 10_000, "rounds": 100}, chance)
        while not match.over:
            match = match.play(0, "bet 10", chance)
            while layout := match.state.public.layout:
                match = match.play(0, best(alike(layout.hands[0]), alike(layout.dealer))[1], chance)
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
