"""How the expert weighs its cards. It knows its own hand, the discards and who drew on what."""

from collections import Counter

from moo.gamekit.cards import SUITS, Card, Cards, rank_of, suit_of
from moo.games.crazy_eights.state import QUEEN, TWO, Public, eights_in, plain_in, points
from moo.rules import Seat

# Each weight is in cards of the suit that stay in the hand.
_LACKED = 4.0  # The next player last drew on the suit.
_DISCARDED = 0.8  # For each card of the suit that no rival can hold.
_SAME_RANK = -1.0  # Between two players, another card of the rank is a way to change suit later.
_LAST_OF_SUIT = -2.0  # Among more, any suit may come round.
_POINT = 0.1
_FREE_TURN = 3.0  # Between two players, a queen that can be followed.
_ATTACK = 3.0  # A two or a queen, at a player who is near going out.
_TWO = -1.5  # It is the only defence against another.
_NEAR_OUT = 2  # Cards.
_MOST_SEATS_TO_SHED = 4


def suits_in(cards: Cards) -> list[str]:
    """One for each card but the eights, which belong to no suit."""
    return list(map(suit_of, plain_in(cards)))


def longest_suit(hand: Cards) -> str:
    return max(SUITS, key=suits_in(hand).count)


def best_suit(public: Public, hand: Cards) -> str:
    values = _suit_values(public, hand)
    return max(suits_in(hand) or SUITS, key=values.__getitem__)


def best_card(public: Public, hand: Cards, legal: Cards) -> Card:
    eights, plain = eights_in(legal), plain_in(legal)
    if not plain or (eights and eight_is_at_risk(public, hand)):
        return eights[0]
    values, ranks, suits = _suit_values(public, hand), [card[0] for card in hand], suits_in(hand)

    def value(card: Card) -> float:
        if len(public.still_in) == 2:
            kept = _SAME_RANK * (ranks.count(card[0]) > 1)
        else:
            kept = _LAST_OF_SUIT * (suits.count(suit_of(card)) == 1)
        kept += _POINT * points((card,))
        return values[suit_of(card)] + kept + _effect(public, hand, card)

    return max(plain, key=value)


def closest_rival(public: Public) -> Seat:
    rivals = (seat for seat in public.still_in if seat != public.turn)
    return min(rivals, key=public.counts.__getitem__)


def eight_is_at_risk(public: Public, hand: Cards) -> bool:
    """A rival may go out first and score it. With two cards, it is kept as a sure way out.

    So it is at a big table, where someone often has one card, and going out matters more.
    """
    is_small = len(public.still_in) <= _MOST_SEATS_TO_SHED
    return is_small and public.counts[closest_rival(public)] == 1 and len(hand) > 2


def is_free_turn(public: Public, hand: Cards, card: Card) -> bool:
    if not (public.specials and rank_of(card) == QUEEN and len(public.still_in) == 2):
        return False
    return any(other != card and (other[0] == card[0] or other[1] == card[1]) for other in hand)


def is_attack(public: Public, card: Card) -> bool:
    hurts = rank_of(card) == QUEEN or (rank_of(card) == TWO and public.pack > 0)
    return public.specials and hurts and public.counts[public.after(public.turn)] <= _NEAR_OUT


def _effect(public: Public, hand: Cards, card: Card) -> float:
    if is_free_turn(public, hand, card):
        return _FREE_TURN
    if is_attack(public, card):
        return _ATTACK
    return _TWO * (public.specials and rank_of(card) == TWO)


def _suit_values(public: Public, hand: Cards) -> dict[str, float]:
    """How good it is to leave each suit to be followed."""
    held, gone = suits_in(hand), Counter(map(suit_of, public.discards))
    lacked = public.drew_on[public.after(public.turn)]
    return {
        suit: held.count(suit) + _DISCARDED * gone[suit] + _LACKED * (suit == lacked)
        for suit in SUITS
    }
