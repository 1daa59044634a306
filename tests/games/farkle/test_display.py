import pytest

from moo.games.farkle import GAME
from moo.rules import RoundEnd, SeatResult
from moo.testing.random_play import heard
from tests.games.farkle.helpers import ADA, BO, CY, RUN, table
from tests.support.dice import transcript, worked_example


def test_the_example_in_the_help_is_what_a_player_hears():
    moves = ("roll: 123356", "keep 1: 24446", "bank")
    assert transcript(table(), *moves) == worked_example("farkle")


def test_a_game_is_heard_to_its_end():
    moves = ("roll: 122346", "roll: 22346", "roll: 111234", "keep all: 235", "bank")
    moves += ("roll: 444236", "roll: 155", "keep all: 555236", "bank")
    assert transcript(table(scores=(0, 0), target=1000), *moves) == [
        "Ada> roll",
        "You roll 1 2 2 3 4 6.",
        "It's your turn. Bank 100, or keep 1 and roll 5 dice.",
        "Ada> roll",
        "You roll 2 2 3 4 6 and farkle, losing 100.",
        "Bo could bank 1,000.",
        "Bo rolls 3 dice and could bank 1,050.",
        "Bo banks it.",
        "Bo reaches the target. Everyone else has one more turn.",
        "It's your turn. Last turn. You need 1,100 to lead.",
        "Ada> roll",
        "You roll 2 3 4 4 4 6.",
        "It's your turn. Bank 400 and lose by 650, or keep 4 4 4 and roll 3 dice.",
        "Ada> roll",
        "You roll 1 5 5.",
        "It's your turn. Bank 600 and lose by 450, or keep all and roll 6 dice.",
        "Ada> keep all",
        "You roll 2 3 5 5 5 6.",
        "It's your turn. Bank 1,100 to win, or keep from 5 5 5 and roll.",
        "Ada> bank",
        "You bank 1,100.",
        "You have 1,100 points, Bo 1,050.",
    ]


@pytest.mark.parametrize(
    ("verbosity", "line"),
    [
        ("brief", "Ada banks 1,500, making 2,400."),
        ("normal", "Ada banks it, making 2,400."),
        ("full", "Ada banks 1,500, making 2,400."),
    ],
)
def test_a_bank_leaves_out_the_amount_only_for_those_who_have_just_heard_it(verbosity, line):
    assert heard(table(*RUN, scores=(900, 0, 0)), CY, verbosity) == [line]


def test_the_menu_has_the_richest_keep_of_each_size():
    assert [offer.label for offer in table("roll: 123346").offers(ADA)] == [
        "Bank 100",
        "Keep 1 and roll",
    ]
    assert [offer.label for offer in table("roll: 123356").offers(ADA)] == [
        "Bank 150",
        "Keep 1 5 and roll, for 150",
        "Keep 1 and roll, for 100",
        "Keep and roll",
    ]


def test_odds_give_the_risk_of_each_keep():
    assert GAME.odds(table("roll: 123356").view(ADA)) == (
        "The chance of a farkle is 16 percent with 4 dice and 8 percent with 5 dice."
    )


def test_the_picture_has_the_dice_set_aside_and_how_the_turn_before_ended():
    picture = GAME.picture(table(*RUN, "roll: 123356", "keep 1: 24446").view(BO))
    assert (picture.table_dice, picture.kept_dice) == ((1, 2, 4, 4, 4, 6), (1,))
    assert (picture.table_label, picture.extra["bankable"]) == ("Your roll", 500)
    banked = SeatResult(ADA, (1, 2, 3, 4, 5, 6), note="Banked", gain=1500, mark="won")
    assert picture.round_end == RoundEnd("Ada banks 1,500.", (banked,))
