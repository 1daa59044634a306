"""What a hand is worth."""

from moo.gamekit.cards import SUITS, Cards, rank_of
from moo.gamekit.tricks.plays import of_suit
from moo.games.spades.state import TRUMPS

# The chance that a card takes a trick, by the length of its suit: 1, 2, and so on.
_SIDE_CARDS = {
    "A": (1.0, 1.0, 0.95, 0.95, 0.9, 0.75, 0.5),
    "K": (0.25, 0.7, 0.7, 0.6, 0.45, 0.2, 0.1),
    "Q": (0.05, 0.15, 0.3, 0.2, 0.1, 0.0),
}
_TRUMP_CARDS = {"A": (1.0,), "K": (0.4, 0.9), "Q": (0.2, 0.4, 0.65), "J": (0.1, 0.2, 0.35)}
_BY_TRUMPING = (1.3, 0.9, 0.4)  # Tricks from a side suit of no cards, one and two.
_USUAL_TRUMPS = 3
# The highest that the lowest cards of a suit may be, for a nil.
_SAFE_SIDE = (6, 9, 12)
_SAFE_TRUMPS = (8, 9, 10)


def plain_bid(cards: Cards) -> int:
    """One for each ace and king, and for each spade past the third."""
    long_trumps = max(len(of_suit(cards, TRUMPS)) - _USUAL_TRUMPS, 0)
    return max(sum(card[0] in "AK" for card in cards) + long_trumps, 1)


def likely_tricks(cards: Cards) -> float:
    trumps = of_suit(cards, TRUMPS)
    sides = [of_suit(cards, suit) for suit in SUITS if suit != TRUMPS]
    high = _high_cards(trumps, _TRUMP_CARDS)
    long = max(len(trumps) - _USUAL_TRUMPS, 0)
    short = sum(_BY_TRUMPING[len(side)] for side in sides if len(side) < len(_BY_TRUMPING))
    from_trumps = min(high + 0.75 * long + min(short, 0.4 * len(trumps)), len(trumps))
    return from_trumps + sum(_high_cards(side, _SIDE_CARDS) for side in sides)


def _high_cards(suit: Cards, chances: dict[str, tuple[float, ...]]) -> float:
    rows = [chances[card[0]] for card in suit if card[0] in chances]
    return sum(row[min(len(suit), len(row)) - 1] for row in rows)


def dangers_to_nil(cards: Cards) -> int:
    """How many cards are too high for the low ones beneath them. A bad trump counts double."""
    dangers = 2 * max(len(of_suit(cards, TRUMPS)) - _USUAL_TRUMPS, 0)
    for suit in SUITS:
        safe, weight = (_SAFE_TRUMPS, 2) if suit == TRUMPS else (_SAFE_SIDE, 1)
        lowest_first = zip(reversed(of_suit(cards, suit)), safe, strict=False)
        dangers += weight * sum(rank_of(card) > most for card, most in lowest_first)
    return dangers
