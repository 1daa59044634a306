"""Games with known cards."""

import pytest

from moo.games.blackjack import GAME
from moo.rules import Refused
from moo.rules.match import Match
from moo.testing.chance import Scripted
from moo.testing.random_play import names

ADA, BO, CY = range(3)


def cards(ranks):
    return tuple(f"{rank}s" for rank in ranks.replace(" ", ""))


class Table:
    """The shoe holds each player's two cards, the dealer's up and hole cards, then the draws."""

    def __init__(self, seats, shoe="", **options):
        self.shoe = Scripted(cards(shoe))
        self.match = Match.start(GAME, names(seats), options, self.shoe)

    def play(self, *lines):
        """Each move is made by the first seat that is waited for."""
        for line in lines:
            self.match = self.match.play(self.match.waiting_on[0], line, self.shoe)
        return self

    def leave(self, seat):
        self.match = self.match.leave(seat, self.shoe)
        return self

    def refusal(self, seat, line):
        with pytest.raises(Refused) as refused:
            self.match.parse(seat, line)
        return str(refused.value)

    @property
    def public(self):
        return self.match.state.public

    @property
    def chips(self):
        return self.public.house.chips
