"""What is heard, asked for and drawn."""

import pytest

from moo.games.hearts import GAME
from moo.testing.random_play import heard, names
from tests.games.hearts.helpers import table
from tests.support.tables import set_up
from tests.support.tricks import A_SUIT_EACH, ADA, BO, CY, DI, MIXED, WATCHER, quoted_in_example


def test_the_example_on_the_help_page_is_what_is_heard(tavern):
    set_up(tavern, "hearts", *names(4))
    tavern.chance.outcomes += MIXED
    tavern.run("""
        Ada> play
        Ada> queen of spades
        Ada: It's your turn. Passing the queen of spades. Choose 2 more, or undo. ...
        Ada> as ah
        Ada: You pass Bo the ace of spades, queen of spades and ace of hearts.
        Bo> pass ks kh ad
        Cy> pass js qh qd
        Di> pass ts jh jd
        Ada> play it
        Bo> 9
        Cy> a clubs
        Di> low
        Cy> 6d
        Di> 7d
        Ada> last trick
        Ada: Cy took it. You led two of clubs, Bo nine of clubs, Cy ace of clubs, Di five of clubs.
        Ada> five
        Bo> nine
    """)
    said = "\n".join(tavern["Ada"].output.heard)
    assert [line for line in quoted_in_example("hearts") if line not in said] == []


def test_the_server_takes_a_rank_letter_alone_for_a_card(tavern):
    set_up(tavern, "hearts", *names(4))
    tavern.chance.outcomes += A_SUIT_EACH
    tavern.run("""
        Ada> play
        Ada> T
        Ada> J
        Ada> Q
        Ada: You pass Bo the queen of clubs, jack of clubs and ten of clubs.
        Bo> K
        Bo> A
        Bo: It's your turn. Passing the ace of diamonds and king of diamonds. ...
    """)


@pytest.mark.parametrize(
    ("verbosity", "line"),
    [
        ("brief", "Cy's ace of clubs beats two and nine. Play jack, seven or five."),
        ("normal", "Cy's ace of clubs beats two and nine. Play jack, seven or five."),
        (
            "full",
            "Ada led two of clubs, Bo nine of clubs, Cy ace of clubs. Cy's card is winning."
            " Play jack, seven or five. Points in this hand: none.",
        ),
    ],
)
def test_the_turn_line_has_the_trick_and_only_the_legal_cards(verbosity, line):
    assert heard(table("2c", "9c", "ac"), DI, verbosity) == [f"It's your turn. {line}"]


def test_a_brief_listener_hears_only_the_card_that_takes_a_trick():
    assert heard(table("2c", "9c"), DI, "brief") == []
    assert heard(table("2c", "9c", "ac", "5c"), BO, "brief") == [
        "Cy takes it with the ace of clubs."
    ]


def test_a_brief_listener_hears_a_long_choice_by_its_suits():
    assert table("2c", "9c", "ac", "5c").turn_line(CY, "brief") == (
        "It's your turn. Your lead. Play from 4 spades, 3 diamonds and 2 clubs."
    )


def test_a_trick_of_two_suits_names_the_suit_of_every_card():
    pack = [{"9c": "9h", "9h": "9c", "4c": "4s", "4s": "4c"}.get(c, c) for c in A_SUIT_EACH]
    assert table("2c", "ad", "9c", pack=pack).turn_line(DI) == (
        "It's your turn. Cy's nine of clubs beats two of clubs and ace of diamonds."
        " Play your four of clubs."
    )


def test_a_discard_keeps_its_suit_and_a_void_is_said():
    assert (
        table("2c", "2d", pack=A_SUIT_EACH)
        .turn_line(CY)
        .startswith("It's your turn. Ada's two of clubs beats two of diamonds. You have no clubs.")
    )


@pytest.mark.parametrize(
    ("seat", "line", "answer"),
    [
        (ADA, "hand spades", "Spades: ace, queen and four."),
        (WATCHER, "hand spades", "You are watching, so you have no cards."),
        (WATCHER, "trick", "Cy led six of diamonds, Di seven of diamonds. Di is winning."),
        (BO, "played clubs", "Clubs: ace, nine, five and two."),
        (BO, "played hearts", "Nobody has played any hearts."),
        (ADA, "hand queens", "Spades: queen."),
        (ADA, "hand sevens", "You don't have a seven."),
        (BO, "tricks", "Cy has 1 trick, Ada 0, you 0, Di 0."),
        (BO, "passed", "You have passed no cards in this hand."),
        *((BO, line, None) for line in ("last", "last 3", "last chat", "hand", "hand Cy 5")),
    ],
)
def test_questions_are_answered_or_left_to_the_server(seat, line, answer):
    assert table("2c", "9c", "ac", "5c", "6d", "7d").query(seat, line) == answer


def test_odds_count_what_is_out_and_who_lacks_it():
    assert GAME.odds(table("2c", "2d", pack=A_SUIT_EACH).view(DI)) == (
        "You hold the queen of spades. Still out: 13 hearts, 12 diamonds and 12 clubs."
        " Bo has no clubs."
    )


def test_the_picture_tells_who_played_each_card_and_who_is_winning():
    picture = GAME.picture(table("2c", "9c").view(WATCHER))
    assert [seat.played for seat in picture.seats] == ["2c", "9c", "", ""]
    assert [seat.winning for seat in picture.seats] == [False, True, False, False]
    assert picture.facts == {"Hand": "4", "Target": "100", "Hearts": "Unbroken"}


def test_a_finished_trick_stays_in_the_picture_until_the_next_is_led():
    picture = GAME.picture(table("2c", "9c", "ac", "5c").view(WATCHER))
    assert (picture.table_cards, picture.table_label) == (("2c", "9c", "Ac", "5c"), "Taken by Cy")
    assert [(seat.cards, seat.hidden_cards) for seat in picture.seats] == [((), 12)] * 4
    assert [seat.played for seat in picture.seats if seat.winning] == ["Ac"]
    picture = GAME.picture(table("2c", "9c", "ac", "5c", "6d").view(WATCHER))
    assert picture.extra["trick"] == [{"by": "Cy", "card": "6d"}]
