"""What the shared suite needs to know about Spades."""

from moo.gamekit.cards import DECK
from tests.support.matches import Traits


def check(turn):
    public, hands = turn.after.state.public, turn.after.state.private
    held = [card for hand in hands for card in hand.cards]
    assert sorted([*held, *public.played]) == sorted(DECK)
    assert [len(hand.cards) for hand in hands] == list(map(public.cards_left, range(4)))
    assert sum(public.tricks_taken) == len(public.played) // 4
    assert max(public.contract(0), public.contract(1)) <= 13
    assert all(0 <= extras < 10 for extras in public.extras)


TRAITS = Traits({"target": 10}, check)
