import pytest

from moo.games.holdem.hand_names import briefly, flush_suits
from tests.games.holdem.helpers import cards


@pytest.mark.parametrize(
    ("hand", "community", "said"),
    [
        ("KsAs", "", "ace and king of spades"),
        ("KdAs", "", "ace of spades and king of diamonds"),
        ("AsKd", "2c7h9s", "an ace and a king; a nine, a seven and a two"),
        ("AsAd", "2c9h9s", "a pair of aces; a pair of nines and a two"),
        ("AsKs", "2c7h9s", "ace and king of spades; nine of spades, a seven and a two"),
        ("AsKd", "2c7h9c", "an ace and a king; nine and two of clubs, and a seven"),
        ("AsKc", "2c7h9c", "king of clubs and an ace; nine and two of clubs, and a seven"),
        (
            "AsKd",
            "2c7h9cJh",
            "an ace and a king; jack and seven of hearts, and nine and two of clubs",
        ),
        ("AcKc", "2c7h9cJh3d", "an ace and a king; a jack, a nine, a seven, a three and a two"),
        (
            "AsKd",
            "2c7c9cJh3d",
            "an ace and a king; nine, seven and two of clubs, a jack, and a three",
        ),
    ],
)
def test_a_suit_is_said_once_and_only_while_a_flush_in_it_matters(hand, community, said):
    hand, community = tuple(cards(hand)), tuple(cards(community))
    suits = flush_suits(hand, community)
    assert "; ".join(briefly(some, suits) for some in (hand, community) if some) == said
