"""Playing cards, drawn and spoken. A card is a rank and a suit: `As`, `Td`, `7h`."""

from collections.abc import Collection, Iterable
from typing import TypeAlias

from moo.gamekit.english import NUMBER_WORDS, listed
from moo.rules import Chance

Card: TypeAlias = str
Cards: TypeAlias = tuple[Card, ...]

ACE = 14
_RANKS = {letter: rank for rank, letter in enumerate("23456789TJQKA", start=2)}
_RANK_NAMES = (*NUMBER_WORDS[:11], "jack", "queen", "king", "ace")
_SUITS = {"c": "clubs", "d": "diamonds", "h": "hearts", "s": "spades"}

DECK: Cards = tuple(letter + suit for letter in _RANKS for suit in _SUITS)


def rank_of(card: Card) -> int:
    """From 2, up to 14 for an ace."""
    return _RANKS[card[0]]


def suit_of(card: Card) -> str:
    return card[1]


def draw(count: int, chance: Chance, dealt: Collection[Card]) -> Cards:
    """From one deck, less the cards that are already out."""
    left = [card for card in DECK if card not in dealt]
    drawn = []
    for _ in range(count):
        drawn.append(chance.choice(tuple(left)))
        left.remove(drawn[-1])
    return tuple(drawn)


def rank_name(rank: int) -> str:
    return _RANK_NAMES[rank]


def card_name(card: Card) -> str:
    """`ace of spades`."""
    return f"{rank_name(rank_of(card))} of {_SUITS[suit_of(card)]}"


def spoken(cards: Iterable[Card]) -> str:
    return listed(map(card_name, cards))
