"""Cards said in few words, for a line that is heard at every decision."""

from collections import Counter
from functools import lru_cache

from moo.gamekit.cards import Card, Cards, card_name, rank_name, rank_of, suit_of
from moo.gamekit.english import listed, plural, with_article
from moo.games.holdem.state import COMMUNITY_CARDS

_FLUSH_CARDS = 5
# A bare `two` would sound like one more rank.
_SETS = {2: "a pair of", 3: "three", 4: "four"}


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
def briefly(cards: Cards, suits: frozenset[str]) -> str:
    """`nine and two of clubs, and a seven`: highest first, naming only these suits, once each."""
    ranked = sorted(cards, key=rank_of, reverse=True)
    suited: dict[str, list[Card]] = {}
    for card in ranked:
        if suit_of(card) in suits:
            suited.setdefault(suit_of(card), []).append(card)
    parts = [listed([*map(_rank, same[:-1]), card_name(same[-1])]) for same in suited.values()]
    plain = Counter(_rank(card) for card in ranked if suit_of(card) not in suits)
    parts += [_several(rank, count) for rank, count in plain.items()]
    if len(parts) > 1 and any(" and " in part for part in parts):
        return f"{', '.join(parts[:-1])}, and {parts[-1]}"
    return listed(parts)


def _several(rank: str, count: int) -> str:
    return with_article(rank) if count == 1 else f"{_SETS[count]} {plural(rank)}"


def _rank(card: Card) -> str:
    return rank_name(rank_of(card))
