"""What each level does, and what `odds` says."""

from random import Random

from pytest import mark

from moo.games.blackjack import GAME
from moo.rules.choices import LEVELS
from tests.games.blackjack.helpers import ADA, BO, Table


def advice(table, level="expert"):
    return GAME.advise(table.match.view(ADA), level, Random(0))


@mark.parametrize(
    ("shoe", "moves"),
    [
        ("T6 T7", ["stand", "hit", "hit"]),
        ("T3 67", ["stand", "stand", "stand"]),
        ("65 97", ["hit", "double", "double"]),
        ("A7 97", ["stand", "stand", "hit"]),
        ("A7 57", ["stand", "stand", "double"]),
    ],
)
def test_each_level_knows_more_of_the_best_play(shoe, moves):
    table = Table(1, shoe).play("bet 10")
    assert [advice(table, level).command for level in LEVELS] == moves


@mark.parametrize(("shoe", "move"), [("65 97", "hit"), ("A7 57", "stand")])
def test_without_the_chips_to_double_the_expert_makes_the_next_best_move(shoe, move):
    assert advice(Table(1, shoe).play("all in")).command == move


def test_the_reason_gives_the_figure_that_matters():
    assert advice(Table(1, "T3 67").play("bet 10")).reason == (
        "The dealer busts 42 percent of the time from here, so don't risk it yourself."
    )


def test_the_odds_follow_a_hand_from_the_bet_to_the_stand():
    table = Table(2, "T8 A5 T7")

    def odds(seat):
        return GAME.odds(table.match.view(seat))

    assert odds(ADA) == "A hand is a blackjack 5 percent of the time. The dealer busts 28 percent."
    table.play("bet 10", "bet 10")
    assert odds(ADA) == (
        "A hit busts 77 percent of the time. Standing wins 35 percent and pushes 12 percent."
    )
    assert odds(BO) == "A hit can't bust you. Standing wins 23 percent."
    assert odds(None) == "The dealer busts 23 percent of the time."
    table.play("stand")
    assert odds(ADA) == "Your 18 wins 35 percent and pushes 12 percent of the time."
