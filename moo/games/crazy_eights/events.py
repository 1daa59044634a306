"""What happens, and how each listener hears it."""

from collections.abc import Mapping

from attrs import frozen

from moo.gamekit.cards import SUITS, Card, Cards, by_suit, card_name, rank_of, spoken
from moo.gamekit.english import counted
from moo.gamekit.rounds import RoundStart
from moo.gamekit.wording import final_standings
from moo.games.crazy_eights.round_end import cards_left, result
from moo.games.crazy_eights.state import EIGHT, Ending
from moo.rules import Event, Listener, Seat


@frozen
class NewHand(RoundStart):
    number: int
    first: Card

    sound = "cards"

    def tell(self, listener: Listener) -> str:
        if listener.on_turn:
            return f"Hand {self.number:,}."
        return f"Hand {self.number:,} starts on the {card_name(self.first)}."


@frozen
class Dealt(Event):
    cards: Cards

    def tell(self, listener: Listener) -> str:
        # Turn lines give what can be played, and at full verbosity the whole hand too.
        if listener.verbosity == "brief" or (listener.verbosity == "full" and listener.on_turn):
            return ""
        return f"Your cards. {by_suit(self.cards)}"


@frozen
class Played(Event):
    seat: Seat
    card: Card
    suit: str = ""

    sound = "cards"

    def tell(self, listener: Listener) -> str:
        plays = listener.does(self.seat, "play")
        if rank_of(self.card) != EIGHT:
            return f"{plays} {card_name(self.card)}."
        # An eight's own suit is left out, so that it is not taken for the one to follow.
        return f"{plays} eight for {SUITS[self.suit]}." if self.suit else f"{plays} an eight."


@frozen
class Chose(Event):
    seat: Seat
    suit: str

    def tell(self, listener: Listener) -> str:
        return f"{listener.does(self.seat, 'choose')} {SUITS[self.suit]}."


@frozen
class Skipped(Event):
    seat: Seat

    def tell(self, listener: Listener) -> str:
        if listener.verbosity == "brief" and listener.seat != self.seat:
            return ""
        return f"{listener.does(self.seat, 'are')} skipped."


@frozen
class Reversed(Event):
    next_up: Seat

    def tell(self, listener: Listener) -> str:
        if listener.verbosity == "full" and not listener.on_turn:
            return f"Play reverses, to {listener.name(self.next_up)}."
        return "" if listener.verbosity == "brief" else "Play reverses."


@frozen
class Holds(Event):
    """How many cards are left after a play. It is news only when they are few."""

    seat: Seat
    count: int

    def tell(self, listener: Listener) -> str:
        is_full = listener.verbosity == "full"
        if listener.on_turn and (is_full or (self.count == 1 and listener.seat != self.seat)):
            return ""
        if self.count > (1 if listener.verbosity == "brief" else 2) and not is_full:
            return ""
        return f"{listener.does(self.seat, 'have')} {counted(self.count, 'card')}."


@frozen
class Drew(Event):
    """Sent twice: to everyone with no cards, and with them to the player alone."""

    seat: Seat
    count: int
    cards: Cards = ()

    @property
    def sound(self) -> str:
        return "" if self.cards else "cards"

    def tell(self, listener: Listener) -> str:
        is_named = listener.seat == self.seat and listener.verbosity != "brief"
        if self.cards:
            return f"You draw {spoken(self.cards)}." if is_named else ""
        return "" if is_named else f"{listener.does(self.seat, 'draw')} {self.count}."


@frozen
class Passed(Event):
    seat: Seat

    def tell(self, listener: Listener) -> str:
        return f"{listener.does(self.seat, 'pass')}."


@frozen
class Shuffled(Event):
    last: bool

    def tell(self, listener: Listener) -> str:
        if self.last:
            return "The discards are shuffled, for the last time."
        return "" if listener.verbosity == "brief" else "The discards are shuffled."


@frozen
class HandWon(Event):
    ending: Ending
    scores: Mapping[Seat, int]

    def tell(self, listener: Listener) -> str:
        parts = [result(listener, self.ending)]
        if listener.verbosity == "full":
            parts.append(cards_left(listener, self.ending))
        return " ".join([*parts, final_standings(listener, self.scores, "point")])
