"""Hands, named as people name them."""

from moo.gamekit.cards import ACE, rank_name
from moo.gamekit.english import listed, plural, with_article
from moo.games.holdem.evaluator import Category, HandValue

_UNPAIRED = (Category.HIGH_CARD, Category.FLUSH)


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
