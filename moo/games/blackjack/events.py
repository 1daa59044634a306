"""What happens, and how each listener hears it."""

from attrs import frozen

from moo.gamekit.cards import Cards
from moo.gamekit.casino.events import hears_details
from moo.games.blackjack import display
from moo.games.blackjack.hands import is_blackjack, is_bust, total
from moo.games.blackjack.state import Action, Layout
from moo.rules import Event, Listener, Seat


@frozen
class Staked(Event):
    stake: int

    sound = "chips"

    def tell(self, listener: Listener) -> str:
        return f"You bet {self.stake:,}."


@frozen
class Dealt(Event):
    layout: Layout
    turn: Seat | None  # None if the deal has already decided the round.

    sound = "cards"

    def tell(self, listener: Listener) -> str:
        layout, me, seats = self.layout, listener.seat, self.layout.seats
        parts = []
        if me is None or me != self.turn:
            if me is not None and layout.hands[me]:
                parts.append(display.own_hand(listener, layout.hands[me]))
            if self.turn is not None:
                parts.append(display.up_card(listener, layout))
        others = [seat for seat in seats if seat != me]
        if hears_details(listener, len(seats)):
            parts += [display.holding(listener, layout, seat) for seat in others]
        elif listener.verbosity != "brief":  # They get no turn, so nothing else would say so.
            lucky = (seat for seat in others if is_blackjack(layout.hands[seat]))
            parts += [f"{listener.names[seat]} has blackjack." for seat in lucky]
        return " ".join(parts)


@frozen
class Acted(Event):
    seat: Seat
    action: Action
    layout: Layout  # Afterwards.
    finished: bool

    @property
    def sound(self) -> str:
        return "" if self.action == "stand" else "cards"

    def tell(self, listener: Listener) -> str:
        hand, own = self.layout.hands[self.seat], listener.seat == self.seat
        if not own and listener.verbosity == "brief":
            return ""
        if self.action == "stand" or not (own or hears_details(listener, len(self.layout.seats))):
            return self._ending(listener, hand) if self.finished else ""
        card = display.named(listener, hand[-1:])
        line = f"{listener.does(self.seat, 'draw')} {card}"
        if self.action == "double":
            doubles = f"{listener.does(self.seat, 'double')} to {self.layout.bets[self.seat]:,}"
            line = f"{doubles} and {'draw' if own else 'draws'} {card}"
        if is_bust(hand):
            return f"{line}. Bust with {total(hand)}."
        if self.finished:
            return f"{line}, making {total(hand)}."
        return f"{line}." if listener.on_turn else f"{line}, making {display.worth(hand)}."

    def _ending(self, listener: Listener, hand: Cards) -> str:
        if is_bust(hand):
            return f"{listener.does(self.seat, 'bust')}."
        if self.action == "double":
            return f"{listener.does(self.seat, 'double')}, making {total(hand)}."
        return f"{listener.does(self.seat, 'stand')} on {total(hand)}."


@frozen
class DealerPlayed(Event):
    cards: Cards

    sound = "cards"

    def tell(self, listener: Listener) -> str:
        cards = self.cards
        if is_blackjack(cards):
            return "Dealer has blackjack."
        if listener.verbosity == "brief":
            return "Dealer busts." if is_bust(cards) else f"Dealer has {total(cards)}."
        line = f"Dealer turns up {display.named(listener, cards[1:2])}"
        if cards[2:]:
            line += f", then draws {display.named(listener, cards[2:])}"
        if is_bust(cards):
            return f"{line}. Dealer busts."
        return f"{line}, making {total(cards)}."
