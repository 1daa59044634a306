"""Cards and hands, in words."""

from functools import lru_cache

from moo.gamekit.cards import ACE, Card, Cards, card_name, rank_name, rank_of, suit_of
from moo.gamekit.english import listed, plural, with_article
from moo.games.holdem.evaluator import Category, HandValue
from moo.games.holdem.state import COMMUNITY_CARDS

_FLUSH_CARDS = 5
_UNPAIRED = (Category.HIGH_CARD, Category.FLUSH)


def flush_suits(hand: Cards, community: Cards) -> frozenset[str]:
    """Suits in which this hand can still make a flush, or another can have one or draw to one."""
    to_come = COMMUNITY_CARDS - len(community)
    seen = [suit_of(card) for card in community + hand]
    shared = seen[: len(community)]
    threat = 2 if to_come else 3
    return frozenset(
        suit
        for suit in set(seen)
        if seen.count(suit) + to_come >= _FLUSH_CARDS or shared.count(suit) >= threat
    )


@lru_cache(maxsize=4096)  # The same cards are said at turn after turn.
def briefly(hand: Cards, suits: frozenset[str]) -> str:
    """`ace and king of spades`, `a pair of nines`: the higher first, naming only these suits."""
    high, low = sorted(hand, key=rank_of, reverse=True)
    if suit_of(high) == suit_of(low) and suit_of(low) in suits:
        return f"{_rank(high)} and {card_name(low)}"
    if rank_of(high) == rank_of(low) and suits.isdisjoint(map(suit_of, hand)):
        return f"a pair of {plural(_rank(high))}"
    # A card with a suit goes first, or the suit would seem to be that of both.
    cards = sorted((high, low), key=lambda card: suit_of(card) not in suits)
    return listed(card_name(c) if suit_of(c) in suits else with_article(_rank(c)) for c in cards)


def in_order(community: Cards, suits: frozenset[str]) -> str:
    """`two of clubs, seven, nine of clubs`: as they were dealt, naming only these suits."""
    return ", ".join(card_name(c) if suit_of(c) in suits else _rank(c) for c in community)


def _rank(card: Card) -> str:
    return rank_name(rank_of(card))


def hand_name(value: HandValue) -> str:
    """`two pair, kings and fours, with an ace`."""
    made, _ = _made(value)
    return _named(value, made + (value[0] not in _UNPAIRED))


def showdown_name(value: HandValue, rival: HandValue | None) -> str:
    """With only as many kickers as it takes to tell the hand from its rival."""
    places = (place for place, own in enumerate(value) if rival and own != rival[place])
    return _named(value, next(places, 0))


def _named(value: HandValue, ranks: int) -> str:
    made, name = _made(value)
    kickers = [rank_name(rank) for rank in value[1 + made : 1 + ranks]]
    if not kickers:
        return name
    if value[0] in _UNPAIRED:
        return " ".join([name.removesuffix(" high"), *kickers, "high"])
    return f"{name}, with {listed(map(with_article, kickers))}"


def _made(value: HandValue) -> tuple[int, str]:
    """How many of the ranks the name uses, and the name."""
    category, ranks = Category(value[0]), value[1:]
    top, tops = rank_name(ranks[0]), plural(rank_name(ranks[0]))
    match category:
        case Category.STRAIGHT_FLUSH:
            return 1, "a royal flush" if ranks[0] == ACE else f"a straight flush, {top} high"
        case Category.FOUR_OF_A_KIND:
            return 1, f"four {tops}"
        case Category.FULL_HOUSE:
            return 2, f"a full house, {tops} full of {plural(rank_name(ranks[1]))}"
        case Category.FLUSH:
            return 1, f"a flush, {top} high"
        case Category.STRAIGHT:
            return 1, f"a straight, {top} high"
        case Category.THREE_OF_A_KIND:
            return 1, f"three {tops}"
        case Category.TWO_PAIR:
            return 2, f"two pair, {tops} and {plural(rank_name(ranks[1]))}"
        case Category.PAIR:
            return 1, f"a pair of {tops}"
        case Category.HIGH_CARD:
            return 1, f"{top} high"
