"""The play of the cards, as each listener hears it."""

from attrs import frozen

from moo.gamekit.cards import SUITS, card_name, rank_name, rank_of, suit_of
from moo.gamekit.tricks.state import PLAYERS, Trick
from moo.rules import Event, Listener


@frozen
class Played(Event):
    """The card is the trick's latest."""

    trick: Trick
    trumps: str
    breaks: bool

    sound = "cards"

    def tell(self, listener: Listener) -> str:
        trick = self.trick
        seat, card = trick.plays[-1]
        # A card that breaks a suit can't wait for the turn line, since `Broken` comes first.
        in_turn_line = listener.on_turn and len(trick.cards) < PLAYERS and not self.breaks
        if in_turn_line or (listener.verbosity == "brief" and seat != listener.seat):
            return ""
        if suit_of(card) == self.trumps != trick.suit:
            return f"{listener.does(seat, 'trump')} with the {rank_name(rank_of(card))}."
        verb = "lead" if seat == trick.leader else "play"
        return f"{listener.does(seat, verb)} {card_name(card)}."


@frozen
class Broken(Event):
    suit: str

    def tell(self, listener: Listener) -> str:
        if listener.verbosity == "brief":
            return ""
        return f"{SUITS[self.suit].capitalize()} are broken."


def takes(listener: Listener, trick: Trick, trumps: str) -> str:
    """To start a sentence. A brief listener has not heard the cards, so the best one is named."""
    seat, card = trick.best(trumps)
    if listener.verbosity == "normal":
        return f"{listener.does(seat, 'take')} it"
    return f"{listener.does(seat, 'take')} it with the {card_name(card)}"
