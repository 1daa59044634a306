"""Games of Spades with known cards."""

from moo.games.spades import GAME, rules
from moo.games.spades.state import Public
from tests.support.tricks import MIXED, after, dealt

BIDS = ("bid 4", "bid 3", "bid 2", "bid 1")


def table(*lines, pack=MIXED, target=300, **public):
    return after(dealt(GAME, rules.new_hand, Public(target=target, **public), pack), *lines)
