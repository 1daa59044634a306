import pytest

from moo.games.holdem.hand_names import briefly, flush_suits, in_order
from tests.games.holdem.helpers import cards


@pytest.mark.parametrize(
    ("hand", "community", "own", "shared"),
    [
        ("KsAs", "", "ace and king of spades", ""),
        ("KdAs", "", "ace of spades and king of diamonds", ""),
        ("AsKd", "2c7h9s", "an ace and a king", "two, seven, nine"),
        ("AsAd", "9h2c9s", "a pair of aces", "nine, two, nine"),
        ("AsKs", "2c7h9s", "ace and king of spades", "two, seven, nine of spades"),
        ("AsKc", "2c7h9c", "king of clubs and an ace", "two of clubs, seven, nine of clubs"),
        ("AcKc", "2c7h9cJh3d", "an ace and a king", "two, seven, nine, jack, three"),
        (
            "AsAc",
            "2c7cJh9c3d",
            "ace of clubs and an ace",
            "two of clubs, seven of clubs, jack, nine of clubs, three",
        ),
    ],
)
def test_the_board_keeps_its_order_and_a_suit_is_said_only_while_a_flush_in_it_matters(
    hand, community, own, shared
):
    hand, community = tuple(cards(hand)), tuple(cards(community))
    suits = flush_suits(hand, community)
    assert (briefly(hand, suits), in_order(community, suits)) == (own, shared)
