import pytest

from moo.games.yacht import GAME
from moo.rules import Pick, RoundEnd, SeatResult
from tests.games.yacht.helpers import ADA, BO, only, table
from tests.support.dice import transcript, worked_example
from tests.support.tables import set_up


def test_the_example_in_the_help_is_what_a_player_hears():
    moves = ("roll: 12466", "keep sixes: 336", "score full house")
    assert transcript(table(), *moves) == worked_example("yacht")


def test_a_round_is_heard_with_the_boxes_that_are_left():
    moves = ("roll: 12446", "keep 44: 134", "keep 444: 26", "score fours")
    moves += ("roll: 12356", "keep 123: 45", "score yacht")
    assert transcript(table(sheet=only("fours", "yacht", "chance", sixes=55)), *moves) == [
        "Ada> roll",
        "You roll 1 2 4 4 6.",
        "It's your turn. 2 rolls left.",
        "Ada> keep 44",
        "You have 1 3 4 4 4.",
        "It's your turn. 1 roll left.",
        "Ada> keep 444",
        "You have 2 4 4 4 6.",
        "It's your turn. Score 12 in fours or 20 in chance.",
        "Ada> score fours",
        "You score 12 in fours and a bonus of 35, making 102.",
        "Bo rolls 1 2 3 5 6.",
        "Bo has 1 2 3 4 5.",
        "Bo scores 0 in yacht.",
        "It's your turn. Open: yacht and chance.",
    ]


def test_boxes_gives_what_the_dice_would_score_in_each_that_is_open():
    match = table("roll: 33666", sheet=only("ones", "threes", "full house", "yacht"))
    assert match.query(ADA, "boxes") == (
        "You can score 25 in full house or 6 in threes. Or 0 in ones or yacht."
    )
    assert match.query(BO, "boxes") == "Your open boxes: ones, threes, full house and yacht."


def test_a_sheet_is_ones_own_unless_named_and_a_watcher_gets_that_of_the_player_on_turn():
    match = table("roll: 33666", "score sixes")
    assert match.query(ADA, "sheet").startswith("You have 18 points. Open: all but sixes.")
    assert match.query(BO, "sheet ada").endswith(
        "45 more needed in ones to sixes. Filled: 18 in sixes."
    )
    assert match.query(None, "sheet").startswith("Bo has 0 points. Open: all 13.")
    assert (
        match.query(ADA, "sheet zed") == "That names no one player here. Try sheet with Ada or Bo."
    )


def test_a_bare_score_gives_the_scores_and_never_moves(tavern):
    set_up(tavern, "yacht", "Ada", "Bo")
    tavern.run("""
        Ada> play
        Ada> roll
        Ada> score
        Ada: You have 0 points, Bo 0. It is round 1 of 13.
        Ada> score chance
        Bo: Ada scores ...
    """)


def test_odds_know_the_chance_of_a_yacht():
    assert "yacht 5 percent" in GAME.odds(table(sheet=only("yacht")).view(ADA))
    assert "yacht 31 percent" in GAME.odds(table("roll: 16666", sheet=only("yacht")).view(ADA))


def test_a_client_gets_dice_to_pick_the_open_boxes_and_how_the_turn_before_ended():
    match = table("roll: 33666", "score sixes", "roll: 12466", sheet=only("sixes", "chance"))
    pick, grid = (offer.control for offer in match.offers(BO) if offer.control)
    assert pick == Pick(1, 4, dice=(1, 2, 4, 6, 6))
    assert [spot.label for spot in grid.spots] == ["Sixes for 12", "Chance for 19"]
    scored = SeatResult(ADA, (3, 3, 6, 6, 6), note="Sixes", gain=18, mark="won")
    assert GAME.picture(match.view(BO)).round_end == RoundEnd("Ada scores 18 in sixes.", (scored,))


@pytest.mark.parametrize(
    "still_open, sixes, bonus", [("ones", 30, None), ("ones", 63, 35), ("yacht", 30, 0)]
)
def test_the_sheet_in_the_picture_has_a_bonus_once_that_is_settled(still_open, sixes, bonus):
    picture = GAME.picture(table(sheet=only(still_open, sixes=sixes)).view(BO))
    column = dict(zip(picture.sheet_rows, picture.seats[ADA].sheet, strict=True))
    assert (column[still_open.capitalize()], column["Sixes"]) == (None, sixes)
    assert (column["Bonus"], column["Total"]) == (bonus, sixes + (bonus or 0))
