"""Playing cards, drawn and spoken. A card is a rank and a suit: `As`, `Td`, `7h`."""

from collections import Counter
from collections.abc import Iterable
from itertools import groupby, product
from typing import TypeAlias

from moo.gamekit.english import NUMBER_WORDS, listed
from moo.rules import Chance

Card: TypeAlias = str
Cards: TypeAlias = tuple[Card, ...]

ACE = 14
_RANKS = {letter: rank for rank, letter in enumerate("23456789TJQKA", start=2)}
_RANK_NAMES = (*NUMBER_WORDS[:11], "jack", "queen", "king", "ace")
SUITS = {"c": "clubs", "d": "diamonds", "h": "hearts", "s": "spades"}

DECK: Cards = tuple(letter + suit for letter in _RANKS for suit in SUITS)


def rank_of(card: Card) -> int:
    """From 2, up to 14 for an ace."""
    return _RANKS[card[0]]


def suit_of(card: Card) -> str:
    """`c`, `d`, `h` or `s`."""
    return card[1]


def draw(count: int, chance: Chance, dealt: Iterable[Card] = (), *, decks: int = 1) -> Cards:
    """From the cards that are not yet out. So no order is stored, and none can leak."""
    out = Counter(dealt)
    if strays := out.keys() - DECK:  # Such as whole hands, which would be dealt again.
        raise ValueError(f"dealt must hold single cards, and {strays.pop()!r} is not one")
    left = [card for card, copy in product(DECK, range(decks)) if copy >= out.get(card, 0)]
    if count > len(left):
        raise ValueError(f"{count} cards cannot be drawn from {len(left)}")
    drawn = []
    for _ in range(count):
        drawn.append(chance.choice(tuple(left)))
        left.remove(drawn[-1])
    return tuple(drawn)


def deal(seats: int, each: int, chance: Chance) -> tuple[Cards, ...]:
    """A hand for each seat from one pack, in the order in which it is read."""
    pack = draw(seats * each, chance)
    return tuple(in_order(pack[seat * each : (seat + 1) * each]) for seat in range(seats))


def rank_name(rank: int) -> str:
    return _RANK_NAMES[rank]


def suit_name(suit: str) -> str:
    return SUITS[suit]


def card_name(card: Card) -> str:
    """`ace of spades`."""
    return f"{rank_name(rank_of(card))} of {suit_name(suit_of(card))}"


def spoken(cards: Iterable[Card]) -> str:
    return listed(map(card_name, cards))


def in_order(cards: Iterable[Card]) -> Cards:
    """As a hand is read: spades, hearts, diamonds and clubs, each from the highest."""
    return tuple(sorted(cards, key=lambda card: (suit_of(card), rank_of(card)), reverse=True))


def _ranks_by_suit(cards: Iterable[Card]) -> dict[str, list[str]]:
    suits = groupby(in_order(cards), suit_of)
    return {suit_name(suit): [rank_name(rank_of(card)) for card in some] for suit, some in suits}


def by_suit(cards: Iterable[Card]) -> str:
    """`Spades: ace, ten and four. Clubs: two.`"""
    suits = _ranks_by_suit(cards).items()
    return " ".join(f"{suit.capitalize()}: {listed(ranks)}." for suit, ranks in suits)


def grouped(cards: Iterable[Card], last: str = "and") -> str:
    """`ace or ten of spades, or two of clubs`. Each suit is said once."""
    parts = [f"{listed(ranks, last)} of {suit}" for suit, ranks in _ranks_by_suit(cards).items()]
    return f", {last} ".join(parts)
