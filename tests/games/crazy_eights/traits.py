from collections import Counter
from itertools import chain

from moo.games.crazy_eights.events import HandWon
from moo.games.crazy_eights.state import MOST_DRAWS, packs_for
from tests.support.matches import Traits


def check(turn):
    public, held = turn.after.state.public, turn.after.state.private
    out, packs = Counter(chain(public.discards, *held)), packs_for(len(held))
    assert max(out.values()) <= packs
    assert out.total() + public.pack == 52 * packs
    assert public.counts == tuple(map(len, held))
    assert public.drawn <= MOST_DRAWS
    assert public.pack or not public.owed or public.over
    assert public.over or all(held[seat] for seat in public.still_in)


def drew_on_by_itself(turn):
    """A run of draws shows that nothing played. test_secrets proves that it shows no more."""
    if turn.line != "draw" or turn.before.state.public.owed:
        return False
    return turn.after.state.public.drawn != turn.before.state.public.drawn + 1


def shows_hands(turn):
    return drew_on_by_itself(turn) or any(isinstance(event, HandWon) for event in turn.after.events)


TRAITS = Traits({"target": 10}, check, reveals=shows_hands, reveals_deal=drew_on_by_itself)
