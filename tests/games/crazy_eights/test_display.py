import pytest

from moo.games.crazy_eights import GAME
from moo.rules import Pick
from tests.games.crazy_eights.helpers import ADA, BO, CY, WATCHER, play, said, table
from tests.support.tables import set_up

MATCH = table("6h 9h", "9s Kh 4h 8d 8c 5c", "Kc 2c 3c", "6d")


@pytest.mark.parametrize(
    ("verbosity", "line"),
    [
        ("brief", "On nine of hearts: {}. Cy has 1 card."),
        ("normal", "On nine of hearts, you can play {}. Cy has 1 card."),
        (
            "full",
            "On nine of hearts, you can play {}. You have 6 cards. Spades: nine. Hearts: king and"
            " four. Diamonds: eight. Clubs: eight and five. Bo has 3 cards, then Cy 1.",
        ),
    ],
)
def test_a_turn_line_gives_the_card_to_match_and_what_plays(verbosity, line):
    cards = "nine of spades, or king or four of hearts, or an eight"
    assert MATCH.turn_line(ADA, verbosity) == f"It's your turn. {line.format(cards)}"


def test_everyone_hears_once_who_is_near_going_out():
    match = play(table("9h", "5h 3c", "Kc 2c", "6d 7d"), "5")
    assert said(match, CY, "brief") == "Ada plays five of hearts. Ada has 1 card."
    assert said(match, BO) == (
        "Ada plays five of hearts. It's your turn."
        " Nothing plays on five of hearts, so draw. Ada has 1 card."
    )


@pytest.mark.parametrize(
    ("seat", "line", "answer"),
    [
        (ADA, "hand hearts", "Hearts: king and four."),
        (ADA, "hand eights", "Diamonds: eight. Clubs: eight."),
        (BO, "hand spades", "You don't have any spades."),
        (WATCHER, "hand spades", "You have no cards. Type counts to hear who has."),
        (WATCHER, "top", "The top card is the nine of hearts."),
        (BO, "counts", "Cy has 1 card, then Ada 6."),
        (WATCHER, "discards sixes", "Hearts: six."),
        (ADA, "last hand", "This is the first hand."),
        (WATCHER, "cups", "This is the first hand."),
        (ADA, "last 3", None),
        (ADA, "hand", None),
        (ADA, "hand board to Bo", None),
    ],
)
def test_a_question_gets_one_fact_and_other_lines_are_left_alone(seat, line, answer):
    assert MATCH.query(seat, line) == answer


def test_odds_count_the_unseen_cards_that_would_play():
    assert GAME.odds(MATCH.view(ADA)) == (
        "Of 44 cards that you can't see, 12 would play on the nine of hearts, or 27 percent."
    )


def test_the_browser_may_pick_any_card_that_plays():
    controls = [offer.control for offer in MATCH.offers(ADA) if offer.control]
    assert controls == [Pick(1, 1, cards=("9s", "Kh", "4h", "8d", "8c"))]


def test_a_picture_shows_only_the_viewers_cards():
    picture = GAME.picture(play(MATCH, "eight for clubs").view(CY))
    assert [(seat.cards, seat.hidden_cards) for seat in picture.seats] == [
        ((), 5),
        ((), 3),
        (("6d",), 0),
    ]
    assert (picture.table_cards, picture.facts["Suit"]) == (("8d",), "Clubs")
    assert picture.table_label == "Top card, for clubs"


def test_the_last_hand_can_be_heard_and_seen_during_the_next():
    match = play(table("9h", "5h", "8s Kd"), "5")
    assert match.query(BO, "last hand") == (
        "Ada goes out and scores 60. You held 60 points: eight of spades and king of diamonds."
    )
    end = GAME.picture(match.view(ADA)).round_end
    assert end.headline == "Hand 1: you score 60 for going out."
    assert [(seat.cards, seat.gain) for seat in end.seats] == [((), 60), (("8s", "Kd"), None)]


def test_the_example_in_the_help_is_what_a_table_says(tavern):
    set_up(tavern, "crazy-eights", "Ada", "Bo")
    deal = "9h Kh 8d 4c 5c 6c 3s 4s 3d 4d 5d 6d 7d 5s 6s 3c Ks"
    tavern.chance.outcomes += deal.split()
    tavern.run("""
        Ada> play
        Ada: It's your turn. On nine of hearts, you can play king of hearts, or an eight...
        Ada> play king
        Bo: Ada plays king of hearts.
        Bo: It's your turn. Nothing plays on king of hearts, so draw...
        Bo> draw
        Bo: You draw three of clubs and king of spades.
        Bo> play king of spades
        Ada> play eight for clubs
        Bo: Ada plays eight for clubs.
    """)
