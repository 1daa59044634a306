"""The computer players."""

from benchmarks.strength.arena import computer, winners
from moo.games.spades import GAME
from moo.rules import Advice
from tests.games.spades.helpers import BIDS, table
from tests.support.tricks import MIXED, advice


def test_the_expert_bids_what_a_hand_is_worth():
    assert advice(table()).command == "bid 4"


def test_the_expert_bids_nil_on_low_cards_unless_its_partner_has():
    low = ["5s", "3s", "2s", "7h", "6h", "2h", "7d", "3d", "2d", "7c", "5c", "3c", "2c"]
    pack = [*(card for card in MIXED if card not in low), *low]
    assert advice(table("4", "3", "2", pack=pack)).command == "bid nil"
    assert advice(table("4", "nil", "2", pack=pack)).command == "bid 1"


def test_the_expert_wins_as_cheaply_as_it_can():
    assert advice(table(*BIDS, "6c", "3c", "4c")) == Advice(
        "play seven of clubs", "It is your cheapest card that wins the trick."
    )


def test_normal_and_expert_spare_a_partners_trick_but_cover_a_partners_nil():
    for level in ("normal", "expert"):
        assert advice(table(*BIDS, "2c", "9c", "4c"), level).command == "play five of clubs"
        covering = table("4", "nil", "2", "3", "2c", "9c", "4c")
        assert advice(covering, level).command == "play jack of clubs"


def test_the_expert_leaves_a_nil_bidder_with_the_trick():
    match = table("4", "nil", "2", "3", "2c", "9c")
    assert advice(match) == Advice("play eight of clubs", "It does not beat Bo, who bid nil.")


def test_the_expert_avoids_extras_once_its_bid_is_made():
    match = table("1", "1", "1", "1", "2c", "3c", "ac", "5c", "qd", "3d", "5d", "2d", "6d", "7d")
    assert advice(match) == Advice(
        "play eight of diamonds",
        "Your side needs no more tricks, so play low and hope to be beaten.",
    )


def test_an_expert_pair_beats_an_easy_pair():
    players = [computer(GAME, "expert"), computer(GAME, "easy")] * 2
    assert sum(0 in winners(GAME, players, seed, {"target": 150}) for seed in range(10)) >= 7
