import pytest
from hypothesis import given
from hypothesis import strategies as st

from moo.gamekit.bidding.bid import Bid, looks_like_bid, read_bid
from moo.rules import Refused


@pytest.mark.parametrize(
    "text",
    [
        *("4 6", "4 6s", "4 6's", "4 sixes", "four sixes", "four six", "four 6s", "4 six's"),
        *("4x6", "4 x 6", "4x sixes", "4*6", "4\u00d76", "4, 6", "4,6"),
    ],
)
def test_a_bid_is_read_as_people_type_it(text):
    assert read_bid(text, lambda: "") == Bid(4, 6)


def test_a_large_count_may_be_in_words_or_have_a_comma():
    assert (
        read_bid("twenty-one ones", lambda: "")
        == read_bid("twenty one 1s", lambda: "")
        == Bid(21, 1)
    )
    assert read_bid("twenty fives", lambda: "") == Bid(20, 5)
    assert read_bid("1,000 2", "") == Bid(1000, 2)


@pytest.mark.parametrize(
    "text", ["", "4", "45", "fives", "twenty five", "-4 5", "4.5", "4 5 6", "fives 4", "4 cats"]
)
def test_what_is_not_clearly_a_bid_is_never_guessed(text):
    assert not looks_like_bid(text)
    with pytest.raises(Refused, match=r"count and then a face\. Try this\.$"):
        read_bid(text, lambda: "Try this.")


def test_bids_are_spoken_with_real_plurals():
    assert [str(Bid(1, 5)), str(Bid(4, 6)), str(Bid(2, 1))] == ["1 five", "4 sixes", "2 ones"]


@given(st.builds(Bid, st.integers(1, 5000), st.integers(1, 6)))
def test_a_bid_can_be_typed_as_it_was_heard(bid):
    assert read_bid(str(bid), "") == bid
