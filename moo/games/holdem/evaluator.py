"""What a hand is worth."""

from collections import Counter
from collections.abc import Collection, Sequence
from enum import IntEnum
from typing import TypeAlias

from moo.gamekit.cards import ACE, Card, rank_of, suit_of

# The category, then the ranks that break a tie, the weightiest first. The higher value wins.
HandValue: TypeAlias = tuple[int, ...]


class Category(IntEnum):
    HIGH_CARD = 0
    PAIR = 1
    TWO_PAIR = 2
    THREE_OF_A_KIND = 3
    STRAIGHT = 4
    FLUSH = 5
    FULL_HOUSE = 6
    FOUR_OF_A_KIND = 7
    STRAIGHT_FLUSH = 8


def value(cards: Sequence[Card]) -> HandValue:
    """The best five of up to seven cards."""
    counts = Counter(map(rank_of, cards))
    ranks = sorted(counts, reverse=True)
    first, *others = sorted(ranks, key=counts.__getitem__, reverse=True)
    second = others[0] if others and counts[others[0]] > 1 else None
    flush = _flush(cards)

    def with_kickers(category: Category, *made: int, kickers: int) -> HandValue:
        return (category, *made, *[rank for rank in ranks if rank not in made][:kickers])

    if top := _straight(flush):
        return (Category.STRAIGHT_FLUSH, top)
    if counts[first] == 4:
        return with_kickers(Category.FOUR_OF_A_KIND, first, kickers=1)
    if counts[first] == 3 and second:
        return (Category.FULL_HOUSE, first, second)
    if flush:
        return (Category.FLUSH, *flush[:5])
    if top := _straight(ranks):
        return (Category.STRAIGHT, top)
    if counts[first] == 3:
        return with_kickers(Category.THREE_OF_A_KIND, first, kickers=2)
    if second:
        return with_kickers(Category.TWO_PAIR, first, second, kickers=1)
    if counts[first] == 2:
        return with_kickers(Category.PAIR, first, kickers=3)
    return with_kickers(Category.HIGH_CARD, kickers=5)


def _flush(cards: Sequence[Card]) -> list[int]:
    """The ranks of a suit that has five cards or more, highest first."""
    suits = [suit_of(card) for card in cards]
    longest = max(set(suits), key=suits.count)
    ranks = [rank_of(card) for card in cards if suit_of(card) == longest]
    return sorted(ranks, reverse=True) if len(ranks) >= 5 else []


def _straight(ranks: Collection[int]) -> int | None:
    """The top of the highest five in a row, among different ranks sorted highest first."""
    run = [*ranks, 1] if ACE in ranks else list(ranks)
    return next((top for top, low in zip(run, run[4:], strict=False) if top - low == 4), None)
