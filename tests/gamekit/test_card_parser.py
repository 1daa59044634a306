import pytest

from moo.gamekit.card_parser import Named, choose, read_card, read_cards, spell_aces
from moo.gamekit.cards import by_suit, grouped
from moo.rules import Refused

HAND = ("4s", "As", "Ts", "Ah", "2c")


@pytest.mark.parametrize(
    "text", ["ace of spades", "a spades", "as", "a s", "a of spades", "the ace spades", "ace-s!"]
)
def test_a_card_may_be_typed_in_many_ways(text):
    assert read_card(text) == Named(14, "s")


@pytest.mark.parametrize(
    ("text", "named"),
    {
        "10h": Named(10, "h"),
        "a": Named(14, None),
        "an ace": Named(14, None),
        "a king": Named(13, None),
        "a 7": Named(7, None),
        "a spade": Named(None, "s"),
        "a two of clubs": Named(2, "c"),
        "a hearts please": Named(14, "h"),
        "a hearts!": Named(14, "h"),
        "a heart, please": Named(None, "h"),
        "a 7 of clubs": Named(7, "c"),
        "hearts": Named(None, "h"),
        "": None,
        "11": None,
        "as ah": None,
        "ace of cups": None,
    }.items(),
)
def test_a_rank_or_a_suit_may_stand_alone_and_an_article_is_no_ace(text, named):
    assert read_card(text) == named


def test_ranks_in_a_row_share_the_suit_that_follows():
    assert read_cards("a, k and 2 of spades, qh") == [
        *(Named(14, "s"), Named(13, "s"), Named(2, "s"), Named(12, "h"))
    ]


@pytest.mark.parametrize(
    "text", ["a k spades", "a and k of spades", "a 2 spades", "a, king of spades", "a 2 and 3 s"]
)
def test_an_ace_at_the_head_of_a_list_is_not_taken_for_an_article(text):
    assert read_cards(text)[0] == Named(14, "s")


def test_half_a_name_is_enough_where_one_legal_card_fits():
    assert choose(read_card("ace"), HAND, HAND[:3], str) == "As"


@pytest.mark.parametrize(
    ("text", "refusal"),
    {
        "spades": "That could be the ace, ten or four of spades. Name the rank and the suit.",
        "2c": "Follow suit. Try the ace, ten or four of spades.",
        "kd": "You don't have the king of diamonds. Try the ace, ten or four of spades.",
        "8": "You don't have an eight. Try the ace, ten or four of spades.",
    }.items(),
)
def test_a_refusal_says_what_would_work(text, refusal):
    with pytest.raises(Refused) as raised:
        choose(read_card(text), HAND, HAND[:3], lambda card: "Follow suit.")
    assert str(raised.value) == refusal


def test_a_hand_is_read_by_suit():
    assert by_suit(HAND) == "Spades: ace, ten and four. Hearts: ace. Clubs: two."
    assert grouped(HAND[2:], "or") == "ten of spades, or ace of hearts, or two of clubs"


def test_a_line_far_longer_than_any_hand_is_not_read_as_cards():
    assert len(read_cards("as " * 100)) == 100
    assert read_cards("as " * 1000) is None
    assert spell_aces("a spades " * 100) == "a spades " * 100
