"""What the shared suite needs to know about Hearts."""

from itertools import combinations

from moo.gamekit.cards import DECK
from moo.games.hearts.events import Dealt, Received
from moo.games.hearts.state import points_in
from tests.support.matches import Traits


def check(turn):
    public, hands = turn.after.state.public, turn.after.state.private
    held = [card for hand in hands for card in hand.cards]
    on_their_way = [card for hand in hands for card in hand.passed if public.passing]
    assert sorted([*held, *on_their_way, *public.played]) == sorted(DECK)
    assert sum(public.scores) % 26 == 0
    if public.playing:
        assert sum(public.taken) + points_in(public.trick.cards) == points_in(public.played)
        assert [len(hand.cards) for hand in hands] == list(map(public.cards_left, range(4)))


def tells(kind):
    return lambda turn: any(isinstance(event, kind) for event in turn.after.events)


def passes(view):
    if not view.public.passing:
        return ()
    return [f"pass {' '.join(cards)}" for cards in combinations(view.private.cards[:6], 3)]


# The cards change hands, and whoever then has the two of clubs is seen to be on turn.
TRAITS = Traits(
    {"target": 10}, check, reveals=tells(Received), reveals_deal=tells(Dealt), private_moves=passes
)
