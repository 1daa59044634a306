"""What a hand is worth, and what it wins."""

from moo.gamekit.cards import ACE, DECK, Cards, rank_of

BEST = 21
DEALER_STANDS = 17

_POINTS = {card: 1 if rank_of(card) == ACE else min(rank_of(card), 10) for card in DECK}


def total(cards: Cards) -> int:
    return _hard_total(cards) + 10 * is_soft(cards)


def is_soft(cards: Cards) -> bool:
    """Whether an ace counts 11."""
    return _hard_total(cards) + 10 <= BEST and any(_POINTS[card] == 1 for card in cards)


def is_blackjack(cards: Cards) -> bool:
    return len(cards) == 2 and total(cards) == BEST


def is_bust(cards: Cards) -> bool:
    return _hard_total(cards) > BEST


def dealer_must_draw(cards: Cards) -> bool:
    return total(cards) < DEALER_STANDS


def gain(bet: int, hand: Cards, dealer: Cards) -> int:
    """The chips that a finished hand wins, or below zero, loses."""
    if is_blackjack(dealer):
        return 0 if is_blackjack(hand) else -bet
    if is_blackjack(hand):
        return bet * 3 // 2
    if is_bust(hand):
        return -bet
    if is_bust(dealer) or total(hand) > total(dealer):
        return bet
    return 0 if total(hand) == total(dealer) else -bet


def _hard_total(cards: Cards) -> int:
    return sum(map(_POINTS.__getitem__, cards))
