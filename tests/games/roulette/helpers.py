"""Games with a known wheel."""

import pytest

from moo.games.roulette import GAME
from moo.rules import Refused
from moo.rules.match import Match
from moo.testing.chance import Scripted
from moo.testing.random_play import names

ADA, BO, CY = range(3)


class Table:
    def __init__(self, seats, *pockets, **options):
        self.wheel = Scripted(pockets)
        self.match = Match.start(GAME, names(seats), options, self.wheel)

    def play(self, *lines):
        """Each move is made by the first seat that is waited for, and may leave out its verb."""
        for line in lines:
            command = GAME.implied(line) or line
            self.match = self.match.play(self.match.waiting_on[0], command, self.wheel)
        return self

    def leave(self, seat):
        self.match = self.match.leave(seat, self.wheel)
        return self

    def refusal(self, line, seat=ADA):
        with pytest.raises(Refused) as refused:
            self.match.parse(seat, GAME.implied(line) or line)
        return str(refused.value)

    @property
    def felt(self):
        return self.match.state.private[ADA].bets

    @property
    def chips(self):
        return self.match.state.public.house.chips

    @property
    def menu(self):
        return [offer.label for offer in self.match.offers(ADA)]
