"""Games of Hearts with known cards."""

from moo.games.hearts import GAME, rules
from moo.games.hearts.state import Public
from tests.support.tricks import MIXED, after, dealt

NO_PASS = 4


def table(*lines, pack=MIXED, hand=NO_PASS, target=100, scores=(0, 0, 0, 0)):
    public = Public(target=target, hand_number=hand, scores=scores)
    return after(dealt(GAME, rules.new_hand, public, pack), *lines)
