"""Hands, named as people name them."""

from moo.games.holdem.evaluator import Category, HandValue
from moo.rules.cards import ACE, rank_name
from moo.text.english import listed, plural, with_article


def hand_name(value: HandValue, beating: HandValue | None = None) -> str:
    """`two pair, kings and fours, with an ace`.

    Given the hand that it beats, it names as many kickers as it took to win.
    """
    category, *ranks = value
    made, name = _made(Category(category), ranks)
    named = made + (category not in (Category.HIGH_CARD, Category.FLUSH))
    if beating is not None and beating != value:
        deciding = next(place for place, own in enumerate(value) if own != beating[place])
        named = max(named, deciding)
    kickers = [with_article(rank_name(rank)) for rank in ranks[made:named]]
    return f"{name}, with {listed(kickers)}" if kickers else name


def _made(category: Category, ranks: list[int]) -> tuple[int, str]:
    """How many of the ranks the name uses, and the name."""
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
