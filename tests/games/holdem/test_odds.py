from itertools import combinations
from random import Random

import pytest

from moo.gamekit.cards import DECK
from moo.games.holdem import GAME
from moo.games.holdem.evaluator import Category, value
from moo.games.holdem.odds import chance_to_hit, draw_of
from tests.games.holdem.helpers import ADA, BO, WATCHER, Table


def odds(game, seat):
    return GAME.odds(game.match.view(seat))


def facing_a_bet(hole, community):
    """Bo has bet 20 into 40 on the flop."""
    return Table(1000, 1000, hole=(hole, "QcQd"), community=community).play(
        "call", "check", "check", "bet 20"
    )


def test_odds_give_the_price_and_the_draw():
    assert odds(facing_a_bet("AhKh", "2h7h9c3s4s"), ADA) == (
        "Calling 20 to win 60 pays if you win 25 percent of the time."
        " 9 cards give you a flush: 19 percent on the next card, 35 percent by the river."
    )


def test_a_watcher_hears_the_price_and_nothing_of_the_cards():
    assert odds(facing_a_bet("AhKh", "2h7h9c3s4s"), WATCHER) == (
        "Calling 20 to win 60 pays if Ada wins 25 percent of the time."
    )


def test_the_price_leaves_out_chips_that_a_short_stack_cannot_win():
    assert odds(Table(100, 1000).play("all in"), ADA).startswith(
        "Calling 80 to win 120 pays if you win 40 percent of the time."
    )


def test_before_the_flop_odds_rate_the_cards():
    assert odds(Table(1000, 1000), ADA) == (
        "You have nothing to call. Your cards win about 85 percent against a random hand."
    )
    assert odds(Table(1000, 1000), BO).startswith("Calling 10 to win 30 pays")


def test_the_chance_to_hit_is_exact():
    flop = ("2h", "7h", "9c")
    runouts = list(combinations(range(47), 2))
    hits = sum(min(runout) < 9 for runout in runouts)
    assert chance_to_hit(9, flop) == pytest.approx(hits / len(runouts))
    assert chance_to_hit(8, (*flop, "3s")) == pytest.approx(8 / 46)


def test_outs_are_the_cards_that_make_a_straight_or_flush_beyond_the_community_cards():
    random, draws = Random(0), 0
    for _ in range(300):
        first, second, *community = random.sample(DECK, random.choice((5, 6)))
        hole, community = (first, second), tuple(community)
        made = value(hole + community)[0]
        if made >= Category.TWO_PAIR or len({card[1] for card in community}) == 1:
            continue
        outs = sum(
            (own := value((*hole, *community, card)))[0] >= Category.STRAIGHT
            and own > value((*community, card))
            for card in DECK
            if card not in hole + community
        )
        assert draw_of(hole, community, made).outs == outs
        draws += outs > 0
    assert draws > 50
