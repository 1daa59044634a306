"""What a client with buttons is given."""

import pytest

from moo.games.ship_captain_crew import GAME
from moo.rules import RoundEnd, SeatResult
from moo.testing.chance import Scripted
from tests.games.ship_captain_crew.helpers import ADA, BO, CY, FIVE, NINE, NOTHING, table


def picture(match):
    return GAME.picture(match.view(None))


def test_only_dice_that_boarded_in_order_are_set_aside():
    shown = picture(table("66412"))
    assert (shown.table_dice, shown.kept_dice, shown.round_end) == ((1, 2, 4, 6, 6), (6,), None)


def test_a_third_roll_is_drawn_with_the_dice_set_aside_apart():
    assert picture(table("61111 5111 463")).round_end == RoundEnd(
        "Ada ends with cargo 9.", (SeatResult(ADA, (3, 6), note="Cargo 9"),), table_dice=(6, 5, 4)
    )


def test_the_last_turn_of_a_round_shows_every_cargo_and_the_winner():
    assert picture(table(NINE, FIVE, NOTHING)).round_end == RoundEnd(
        "Cy ends with no crew, and Ada takes the round with 9.",
        (
            SeatResult(ADA, note="Cargo 9", mark="won"),
            SeatResult(BO, note="Cargo 5"),
            SeatResult(CY, (1, 1, 1, 1, 1), note="No crew"),
        ),
    )


@pytest.mark.parametrize(
    ("script", "headline"),
    [
        ((FIVE, NINE), "Bo ends with cargo 9 and takes the round."),
        ((NINE, NINE), "Bo ends with cargo 9, and a tie on 9 goes to a roll-off."),
        ((NOTHING, NOTHING), "Bo ends with no crew, so the round is played again."),
    ],
)
def test_the_headline_says_what_came_of_the_round(script, headline):
    assert picture(table(*script, seats=2, rounds=1)).round_end.headline == headline


def test_a_round_that_a_leaver_ends_shows_its_winner():
    shown = picture(table(NINE, FIVE).leave(CY, Scripted())).round_end
    assert shown.headline == "Bo ends with cargo 5, and Ada takes the round with 9."


def test_the_dice_are_labelled_with_whoever_is_rolling():
    labels = [GAME.picture(table("66412").view(seat)).table_label for seat in (ADA, BO)]
    assert labels == ["Your roll", "Ada's roll"]
    assert picture(table(NINE)).table_label == ""


@pytest.mark.parametrize(
    ("script", "seat", "headline"),
    [
        ((FIVE, NINE), BO, "You end with cargo 9 and take the round."),
        ((NINE, FIVE), ADA, "Bo ends with cargo 5, and you take the round with 9."),
    ],
)
def test_the_headline_says_you_to_the_viewer(script, seat, headline):
    assert GAME.picture(table(*script, seats=2).view(seat)).round_end.headline == headline
