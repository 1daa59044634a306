"""The cards on the table and in a hand. Each game extends these with its own fields."""

from collections.abc import Iterator
from typing import ClassVar, TypeVar

from attrs import frozen

from moo.gamekit.cards import Card, Cards, rank_of, suit_of
from moo.rules import Seat

PLAYERS = 4
SEATS = tuple(range(PLAYERS))
TRICKS = 13


def beats(card: Card, best: Card, trumps: str) -> bool:
    """Whether it would take the trick from the best card so far."""
    if suit_of(card) == suit_of(best):
        return rank_of(card) > rank_of(best)
    return suit_of(card) == trumps


@frozen
class Trick:
    leader: Seat
    cards: Cards

    @property
    def suit(self) -> str:
        """Empty until a card is led."""
        return suit_of(self.cards[0]) if self.cards else ""

    @property
    def mixed(self) -> bool:
        """Whether it holds more than one suit."""
        return any(suit_of(card) != self.suit for card in self.cards)

    @property
    def plays(self) -> list[tuple[Seat, Card]]:
        return [((self.leader + at) % PLAYERS, card) for at, card in enumerate(self.cards)]

    @property
    def after_next(self) -> list[Seat]:
        """Who will play to it after the seat whose turn it is."""
        return [(self.leader + at) % PLAYERS for at in range(len(self.cards) + 1, PLAYERS)]

    def best(self, trumps: str) -> tuple[Seat, Card]:
        """Who is winning it, and with what."""
        best = self.cards[0]
        for card in self.cards[1:]:
            if beats(card, best, trumps):
                best = card
        return (self.leader + self.cards.index(best)) % PLAYERS, best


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
        if suit := self.trick.suit:
            return of_suit(cards, suit) or cards
        if self.broken:
            return cards
        return tuple(card for card in cards if suit_of(card) != self.held_back) or cards


@frozen
class Hand:
    cards: Cards  # In the order in which they are read.


def of_suit(cards: Cards, suit: str) -> Cards:
    return tuple([card for card in cards if card[1] == suit])


def less(cards: Cards, gone: Cards) -> Cards:
    return tuple([card for card in cards if card not in gone])


AnyTable = TypeVar("AnyTable", bound=Table)
AnyHand = TypeVar("AnyHand", bound=Hand)
