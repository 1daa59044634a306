"""How good a hand is from the flop on, judged by its class instead of by dealing it out."""

from collections import Counter
from math import prod

from moo.gamekit.cards import ACE, Cards, rank_of, suit_of
from moo.games.holdem.evaluator import Category, HandValue, value
from moo.games.holdem.odds import chance_to_hit, draw_of, straight_makers
from moo.games.holdem.state import COMMUNITY_CARDS

# About how often two unknown cards hold a given card, a pair, or enough of the shared suit.
ONE_CARD = 0.043
POCKET_PAIR = 0.0055
FLUSHES = {3: 0.04, 4: 0.36, 5: 0.3}
CAUGHT_UP = 0.07  # How often each card to come overturns a lead.
GOOD_DRAW = 8  # Outs.
PAIRING_OUTS = 3  # A hand that is behind has about this many good cards, besides any draw.

NAMES = {
    Category.PAIR: "a pair",
    Category.TWO_PAIR: "two pair",
    Category.THREE_OF_A_KIND: "three of a kind",
    Category.STRAIGHT: "a straight",
    Category.FLUSH: "a flush",
    Category.FULL_HOUSE: "a full house",
    Category.FOUR_OF_A_KIND: "four of a kind",
    Category.STRAIGHT_FLUSH: "a straight flush",
}


class Strength:
    def __init__(self, hole: Cards, community: Cards) -> None:
        self.community = community
        self.value = value(hole + community)
        self.draw = draw_of(hole, community, self.value[0])
        # Roughly, the share of all two-card hands that are ahead of it now.
        self.beaten = 1 - prod(1 - threat for threat in _threats(hole, community, self.value))

    @property
    def name(self) -> str:
        """Short, to be heard in a sentence. What the shared cards make is not named as its own."""
        kind = Category(self.value[0])
        return "these cards" if kind == value(self.community)[0] else NAMES[kind]

    def equity(self, width: float = 1, rivals: int = 1, cards: int = COMMUNITY_CARDS) -> float:
        """Its share of the pot against rivals with the best `width` of hands, or a rare bluff.

        A draw is counted for the next `cards` only.
        """
        ahead = (0.9 * max(1 - self.beaten / width, 0) + 0.1 * (1 - self.beaten)) ** rivals
        holds = 1 - CAUGHT_UP * (COMMUNITY_CARDS - len(self.community))
        hits = chance_to_hit(max(self.draw.outs + 1, PAIRING_OUTS), self.community, cards)
        return ahead * holds + (1 - ahead) * hits


def _threats(hole: Cards, community: Cards, own: HandValue) -> list[float]:
    """How often each kind of better hand is held."""
    ranks = [rank_of(card) for card in hole]
    shown = Counter(map(rank_of, community))
    if own[0] >= Category.FULL_HOUSE:
        return _full_house_threats(shown, own)
    suits = [suit_of(card) for card in community]
    suit = max(suits, key=suits.count)
    paired = [rank for rank, count in shown.items() if count > 1]
    threats = [0.02 * len(paired), 2 * ONE_CARD * len(paired) * (len(paired) > 1)]
    if max(shown.values()) > 2:
        threats.append(0.3)
    if own[0] == Category.FLUSH:
        best = max(rank_of(card) if suit_of(card) == suit else 0 for card in hole)
        higher = sum(rank not in own[1:] for rank in range(max(best, own[-1]), ACE + 1))
        return [*threats, higher * (ONE_CARD if suits.count(suit) > 3 else 0.004)]
    threats.append(FLUSHES.get(suits.count(suit), 0))
    to_beat = own[1] if own[0] == Category.STRAIGHT else 0
    threats += [3.8 * ONE_CARD for top in straight_makers(community).values() if top > to_beat]
    if own[0] == Category.STRAIGHT:
        return threats
    return [*threats, 0.004 * len(community), *_pair_threats(ranks, shown, paired)]


def _pair_threats(ranks: list[int], shown: Counter[int], paired: list[int]) -> list[float]:
    low, high = sorted(ranks)
    if (low in shown and high in shown) or low in paired or high in paired:
        return [0.005 if low == high else 0.015]
    made = high if high in shown or low == high else low if low in shown else 0
    higher = sum(count == 1 and rank > made for rank, count in shown.items())
    pairs = 1 - (1 - 1.5 * ONE_CARD * higher) ** 2
    if made:
        kickers = (ACE - (low + high - made)) * 0.007 if made in shown else 0
        better = 0.02 + (ACE - made) * POCKET_PAIR + kickers
    else:
        overcards = sum(rank not in shown for rank in range(high + 1, ACE + 1)) + 0.5
        better = 0.06 + 0.94 * (1 - (1 - overcards / (13 - len(shown))) ** 2)
    return [pairs, better, 2 * ONE_CARD * len(paired)]


def _full_house_threats(shown: Counter[int], own: HandValue) -> list[float]:
    if own[0] == Category.STRAIGHT_FLUSH:
        return []
    if own[0] == Category.FOUR_OF_A_KIND:
        kickers = range(own[2] + 1, ACE + 1) if shown[own[1]] == 4 else ()
        return [4 * ONE_CARD for rank in kickers if rank != own[1]]
    if shown[own[1]] == 3:
        higher = sum(rank > own[2] and rank != own[1] for rank in shown)
        return [ONE_CARD, 3 * ONE_CARD * higher, (ACE - own[2]) * POCKET_PAIR]
    return [2 * ONE_CARD if count > 1 else 0.005 for rank, count in shown.items() if rank > own[1]]
