"""What a client with buttons is given."""

from moo.games.mia import GAME
from moo.rules import RoundEnd, SeatResult, Spot
from tests.games.mia.helpers import ADA, BO, WATCHER, table


def end(match):
    return GAME.picture(match.view(WATCHER)).round_end


def spots(match):
    return match.offers(match.waiting_on[0])[-1].control.spots


def test_a_call_shows_the_lifted_cup_the_claim_and_the_loser():
    assert end(table("announce 61", "liar")) == RoundEnd(
        "Bo calls Ada's 61 and finds 52, so Ada loses a life.",
        (
            SeatResult(ADA, (5, 2), note="Announced 61, 2 lives left", mark="lost"),
            SeatResult(BO, note="Called liar", mark="won"),
        ),
    )


def test_a_concession_shows_no_dice():
    shown = end(table("announce mia", "concede"))
    assert shown.headline == "Bo concedes to Ada's Mia and loses a life."
    assert not any(result.dice for result in shown.seats)


def test_the_call_that_ends_the_game_is_shown():
    shown = end(table("announce mia", "liar", seats=2, roll=21, lives=2))
    assert shown.headline == "Bo calls Ada's Mia and finds Mia, so Bo is out."


def test_the_same_bluff_caught_twice_is_two_different_ends():
    caught = ("announce 61", "liar")
    assert end(table(*caught)) != end(table(*caught, *caught))


def test_only_what_beats_the_claim_is_on_the_grid_and_each_value_keeps_its_cell():
    left = spots(table("announce 55", "believe"))
    assert left == (Spot("double sixes", 3, 6, label="66"), Spot("Mia", 3, 7, label="Mia"))
    assert spots(table())[-2:] == left


def test_mia_keeps_its_cell_when_nothing_else_is_left():
    assert spots(table("announce 66", "believe")) == (Spot("", 3, 7, label="Mia"),)


def test_the_headline_says_you_to_the_viewer():
    def headline(seat, *moves):
        return GAME.picture(table("announce 61", *moves).view(seat)).round_end.headline

    assert headline(ADA, "liar") == "Bo calls your 61 and finds 52, so you lose a life."
    assert headline(BO, "liar") == "You call Ada's 61 and find 52, so Ada loses a life."
    conceded = GAME.picture(table("announce mia", "concede").view(BO)).round_end
    assert conceded.headline == "You concede to Ada's Mia and lose a life."
