"""A game of Spades as it is saved. Pair 0 is seats 0 and 2, and pair 1 is seats 1 and 3."""

from typing import TypeAlias

from attrs import frozen

from moo.gamekit.cards import DECK, Card, Cards
from moo.gamekit.tricks.plays import of_suit
from moo.gamekit.tricks.state import PLAYERS, TRICKS, Hand, Table
from moo.rules import Seat, State, Step, View

TRUMPS = "s"
NIL = 0
FLOOR = -200
PAIRS = (0, 1)

Pair: TypeAlias = int


def pair_of(seat: Seat) -> Pair:
    return seat % 2


def partner_of(seat: Seat) -> Seat:
    return (seat + 2) % PLAYERS


@frozen
class Ending:
    hand_number: int
    bids: tuple[int, ...]  # By seat, as are the tricks.
    tricks: tuple[int, ...]
    gains: tuple[int, ...]  # By pair, as are the penalties.
    penalties: tuple[int, ...]  # For extras. They are part of the gains.


@frozen(kw_only=True)
class Public(Table):
    trumps = TRUMPS
    held_back = TRUMPS
    breakers = frozenset(of_suit(DECK, TRUMPS))

    scores: tuple[int, ...] = (0, 0)  # By pair, as are the extras.
    extras: tuple[int, ...] = (0, 0)  # Since the last penalty.
    bids: tuple[int | None, ...] = (None,) * PLAYERS
    ending: Ending | None = None

    @property
    def over(self) -> bool:
        low, high = sorted(self.scores)
        return low != high and (high >= self.target or low <= FLOOR)

    @property
    def opener(self) -> Seat:
        """Who bids first and leads first."""
        return (self.hand_number - 1) % PLAYERS

    @property
    def turn(self) -> Seat:
        if self.leaders:
            return super().turn
        return (self.opener - self.bids.count(None)) % PLAYERS

    def most_bid(self, seat: Seat) -> int:
        return TRICKS - (self.bids[partner_of(seat)] or 0)

    def contract(self, pair: Pair) -> int:
        return sum(bid or 0 for bid in self.bids[pair::2])

    def made(self, pair: Pair) -> int:
        return sum(self.tricks_taken[pair::2])

    def on_nil(self, seat: Seat) -> bool:
        """Whether they bid nil, and can still make it."""
        return self.bids[seat] == NIL and seat not in self.leaders[1:]


Move: TypeAlias = Card | int  # A number is a bid.
SpadesState: TypeAlias = State[Public, Hand, None]
SpadesStep: TypeAlias = Step[Public, Hand, None]
SpadesView: TypeAlias = View[Public, Hand]


def held(view: SpadesView) -> Cards:
    return view.private.cards if view.private else ()
