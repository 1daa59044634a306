"""The cards on the table and in a hand. Each game extends these with its own fields."""

from collections.abc import Iterator
from typing import ClassVar, TypeVar

from attrs import frozen

from moo.gamekit.cards import Card, Cards, suit_of
from moo.gamekit.tricks.plays import best_play, following_suit
from moo.rules import Seat

PLAYERS = 4
SEATS = tuple(range(PLAYERS))
TRICKS = 13


@frozen
class Trick:
    leader: Seat
    cards: Cards

    @property
    def suit(self) -> str:
        """Empty until a card is led."""
        return suit_of(self.cards[0]) if self.cards else ""

    @property
    def plays(self) -> list[tuple[Seat, Card]]:
        return [((self.leader + at) % PLAYERS, card) for at, card in enumerate(self.cards)]

    @property
    def after_next(self) -> list[Seat]:
        """Who will play to it after the seat whose turn it is."""
        return [(self.leader + at) % PLAYERS for at in range(len(self.cards) + 1, PLAYERS)]

    def best(self, trumps: str) -> tuple[Seat, Card]:
        return best_play(self.plays, trumps)


@frozen(kw_only=True)
class Table:
    """What everyone knows of the play."""

    trumps: ClassVar[str] = ""
    held_back: ClassVar[str]  # The suit that is not led until it is broken,
    breakers: ClassVar[frozenset[Card]]  # which any of these cards does.

    target: int
    hand_number: int = 1
    # Who led each trick of this hand, so all but the first took one. Empty until play begins.
    leaders: tuple[Seat, ...] = ()
    played: Cards = ()  # In this hand, in order.
    last_trick: Trick | None = None  # It outlasts its hand.

    @property
    def playing(self) -> bool:
        return 0 < len(self.leaders) <= TRICKS

    @property
    def turn(self) -> Seat:
        return (self.leaders[-1] + len(self.played)) % PLAYERS

    @property
    def trick(self) -> Trick:
        """The one being played."""
        if not self.leaders:
            return Trick(0, ())
        return Trick(self.leaders[-1], self.played[PLAYERS * (len(self.leaders) - 1) :])

    @property
    def broken(self) -> bool:
        return not self.breakers.isdisjoint(self.played)

    @property
    def tricks_taken(self) -> tuple[int, ...]:
        return tuple(map(self.leaders[1:].count, SEATS))

    def tricks(self) -> Iterator[tuple[Seat, Cards]]:
        """The leader and the cards of each trick of this hand, the unfinished one included."""
        for number, leader in enumerate(self.leaders):
            yield leader, self.played[PLAYERS * number : PLAYERS * (number + 1)]

    def cards_left(self, seat: Seat) -> int:
        trick = self.trick
        has_played = (seat - trick.leader) % PLAYERS < len(trick.cards)
        return TRICKS - len(self.played) // PLAYERS - has_played

    def legal(self, cards: Cards) -> Cards:
        """Those that the seat on turn may play, if it holds these."""
        if (plays := self.trick.plays) or self.broken:
            return following_suit(cards, plays)
        return tuple(card for card in cards if suit_of(card) != self.held_back) or cards


@frozen
class Hand:
    cards: Cards  # In the order in which they are read.


AnyTable = TypeVar("AnyTable", bound=Table)
AnyHand = TypeVar("AnyHand", bound=Hand)
