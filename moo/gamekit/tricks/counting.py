"""What one seat can work out from its own cards and those that have been played."""

from bisect import bisect

from moo.gamekit.cards import DECK, SUITS, Card, Cards, rank_of, suit_of
from moo.gamekit.english import listed
from moo.gamekit.tricks.plays import of_suit
from moo.gamekit.tricks.state import PLAYERS, SEATS, AnyHand, AnyTable, Table
from moo.gamekit.tricks.wording import suit_counts
from moo.gamekit.turns import less
from moo.rules import Seat, View

_RANKED = {suit: [(card, rank_of(card)) for card in of_suit(DECK, suit)] for suit in SUITS}


class Count:
    def __init__(self, table: Table, own: Cards) -> None:
        seen = {*table.played, *own}
        # The ranks that the others hold, lowest first.
        self.out = {
            suit: [rank for card, rank in cards if card not in seen]
            for suit, cards in _RANKED.items()
        }
        # Who has failed to follow each suit.
        self.void: dict[str, set[Seat]] = {suit: set() for suit in SUITS}
        for leader, cards in table.tricks():
            for at, card in enumerate(cards):
                if card[1] != cards[0][1]:
                    self.void[cards[0][1]].add((leader + at) % PLAYERS)

    def below(self, card: Card) -> int:
        """How many lower cards of its suit the others hold."""
        return bisect(self.out[suit_of(card)], rank_of(card))

    def above(self, card: Card) -> int:
        return len(self.out[suit_of(card)]) - self.below(card)

    def lacks(self, seat: Seat, suit: str) -> bool:
        """For certain."""
        return seat in self.void[suit] or not self.out[suit]


def still_out(view: View[AnyTable, AnyHand]) -> str:
    """For `odds`: how many of each suit are unseen, and who has shown that they have none."""
    own = view.private.cards if view.private else ()
    unseen = less(DECK, (*view.public.played, *own))
    if not unseen:
        return "No cards are still out."
    count, parts = Count(view.public, own), [f"Still out: {suit_counts(unseen)}."]
    for seat in SEATS:
        lacking = [SUITS[suit] for suit in SUITS if seat in count.void[suit] and count.out[suit]]
        if lacking and seat != view.seat:
            parts.append(f"{view.does(seat, 'have')} no {listed(lacking, 'or')}.")
    return " ".join(parts)
