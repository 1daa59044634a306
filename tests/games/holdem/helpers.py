"""Games with known stacks and cards."""

import re

from moo.games.holdem import GAME, rules
from moo.games.holdem.events import Settled, TookPot
from moo.rules.match import Match
from moo.testing.chance import Scripted
from moo.testing.random_play import names

ADA, BO, CY, DI = range(4)
WATCHER = None
# Each seat's pair beats the next one's, and the community cards help nobody.
PAIRS = ("AsAd", "KsKd", "QsQd", "JsJd", "TsTd", "8s8d")
COMMUNITY = "2c7h9c3h4c"


def cards(text):
    return re.findall("..", text)


class Table:
    def __init__(self, *stacks, hole=PAIRS, community=COMMUNITY, blind=10, double=0, hands=0):
        self.chance = Scripted(cards("".join(hole[: len(stacks)])))
        self.chance.outcomes.extend(cards(community))
        step = rules.start(stacks, blind, double, self.chance, hands)
        self.payouts = []  # Everyone's chips after each hand.
        self._note(Match.after(GAME, names(len(stacks)), step))

    @property
    def public(self):
        return self.match.state.public

    @property
    def turn(self):
        [seat] = self.match.waiting_on
        return seat

    def play(self, *lines):
        """Each move is made by the seat on turn."""
        for line in lines:
            self._note(self.match.play(self.turn, line, self.chance))
        return self

    def leave(self, seat):
        self._note(self.match.leave(seat, self.chance))
        return self

    def _note(self, match):
        self.match = match
        self.payouts += [e.chips for e in match.events if isinstance(e, Settled | TookPot)]
        if self.payouts:  # What is left of the script is community cards that never came.
            self.chance.outcomes.clear()
