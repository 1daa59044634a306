"""A game of Hearts as it is saved, and what its cards are worth."""

from typing import TypeAlias

from attrs import frozen

from moo.gamekit.cards import DECK, Card, Cards
from moo.gamekit.tricks.plays import of_suit
from moo.gamekit.tricks.state import PLAYERS, Hand, Table
from moo.gamekit.turns import less
from moo.rules import Seat, State, Step, View

QUEEN = "Qs"
FIRST_LEAD = "2c"
POINTS = {**dict.fromkeys(of_suit(DECK, "h"), 1), QUEEN: 13}
MOON = sum(POINTS.values())
PASSED = 3
_SEATS_ALONG = (1, 3, 2, 0)  # Left, right, across, and no pass.


def points_in(cards: Cards) -> int:
    return sum([POINTS[card] for card in cards if card in POINTS])


@frozen
class Ending:
    hand_number: int
    taken: tuple[int, ...]  # Points, by seat.

    @property
    def shooter(self) -> Seat | None:
        return self.taken.index(MOON) if MOON in self.taken else None

    @property
    def added(self) -> tuple[int, ...]:
        return self.taken if self.shooter is None else tuple(MOON - each for each in self.taken)


@frozen(kw_only=True)
class Public(Table):
    held_back = "h"
    breakers = frozenset(POINTS)

    scores: tuple[int, ...] = (0,) * PLAYERS  # From finished hands.
    taken: tuple[int, ...] = (0,) * PLAYERS  # Points in this hand.
    passing: tuple[Seat, ...] = ()  # Those who have yet to pass.
    ending: Ending | None = None

    @property
    def over(self) -> bool:
        return max(self.scores) >= self.target

    @property
    def seats_along(self) -> int:
        """How far to the left cards are passed in this hand."""
        return _SEATS_ALONG[(self.hand_number - 1) % len(_SEATS_ALONG)]

    def receiver(self, giver: Seat) -> Seat:
        return (giver + self.seats_along) % PLAYERS

    def legal(self, cards: Cards) -> Cards:
        if not self.played:
            return (FIRST_LEAD,) if FIRST_LEAD in cards else ()
        legal = super().legal(cards)
        return (less(legal, tuple(POINTS)) or legal) if len(self.played) < PLAYERS else legal


@frozen
class Holding(Hand):
    passed: Cards = ()  # Fewer than three while they are being chosen. They are not in `cards`.
    received: Cards = ()


@frozen
class Pass:
    """All the cards that are now chosen. Three of them make the pass."""

    cards: Cards


Move: TypeAlias = Card | Pass
HeartsState: TypeAlias = State[Public, Holding, None]
HeartsStep: TypeAlias = Step[Public, Holding, None]
HeartsView: TypeAlias = View[Public, Holding]


def holding(view: HeartsView) -> Holding:
    return view.private or Holding(())
