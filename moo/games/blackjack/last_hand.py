"""The last hand is played to finish first, which is not always to win the most chips.

Every bet is face up by then. Rivals who are yet to play are expected to follow the chart.
"""

from collections import Counter
from functools import cache
from math import prod
from typing import TypeAlias

from moo.gamekit.casino.state import CasinoRounds
from moo.games.blackjack import odds
from moo.games.blackjack.hands import BEST, DEALER_STANDS, is_blackjack, is_soft, total
from moo.games.blackjack.moves import why_no_double
from moo.games.blackjack.state import Action, Layout
from moo.rules import Seat

BUST = BEST + 1
SHORT = DEALER_STANDS - 1  # No lower total does any worse.
DEALER_ENDS = range(DEALER_STANDS, BUST + 1)
_CARDS = Counter(total((card,)) for card in odds.RANKS)

# How a hand may end, with its chance: the total, and how many times the bet rides on it.
Ends: TypeAlias = dict[tuple[int, int], float]


def chances_of_first(casino: CasinoRounds, layout: Layout, seat: Seat) -> dict[Action, float]:
    """After each action that the seat may take, and the best play from then on."""
    rivals = {
        other: _totals(casino, layout, other, seat) for other in casino.seated if other != seat
    }
    dealer = dict(zip(DEALER_ENDS, odds.dealer_ends(layout.dealer), strict=True))

    @cache
    def first_with(chips: int, end: int) -> float:
        return prod(
            sum(chance for theirs, chance in totals[end] if chips >= theirs + (rival < seat))
            for rival, totals in rivals.items()
        )

    @cache
    def standing(points: int, times: int) -> float:
        chips, bet = casino.chips[seat], layout.bets[seat] * times
        return sum(
            p * first_with(chips + bet * result(points, end), end) for end, p in dealer.items()
        )

    @cache
    def hitting(points: int, soft: bool) -> float:
        return sum(
            chance * max(standing(drawn[0], 1), hitting(*drawn) if drawn[0] < BEST else 0)
            for drawn, chance in draws(points, soft)
        )

    points, soft = total(layout.hands[seat]), is_soft(layout.hands[seat])
    chances: dict[Action, float] = {"stand": standing(points, 1), "hit": hitting(points, soft)}
    if not why_no_double(casino, layout, seat):
        chances["double"] = sum(p * standing(drawn, 2) for (drawn, _), p in draws(points, soft))
    return chances


def _totals(
    casino: CasinoRounds, layout: Layout, rival: Seat, turn: Seat
) -> dict[int, list[tuple[int, float]]]:
    """For each end of the dealer's hand, the chips that a rival may finish with, and how often."""
    chips, bet, hand = casino.chips[rival], layout.bets[rival], layout.hands[rival]
    if not hand or is_blackjack(hand):
        return {end: [(chips + bet * 3 // 2, 1)] for end in DEALER_ENDS}
    ends: Ends = {(total(hand), 1): 1}
    if rival > turn:
        may_double = not why_no_double(casino, layout, rival)
        ends = _by_the_chart(total(hand), is_soft(hand), total(layout.dealer), may_double)
    return {
        end: [(chips + bet * times * result(points, end), p) for (points, times), p in ends.items()]
        for end in DEALER_ENDS
    }


@cache
def _by_the_chart(points: int, soft: bool, showing: int, may_double: bool) -> Ends:
    action = odds.chart_play(points, soft, showing, may_double) if points < BEST else "stand"
    if action == "stand":
        return {(max(points, SHORT), 1): 1}
    ends: Ends = {}
    for drawn, chance in draws(points, soft):
        doubled: Ends = {(max(drawn[0], SHORT), 2): 1}
        after = doubled if action == "double" else _by_the_chart(*drawn, showing, False)
        for end, share in after.items():
            ends[end] = ends.get(end, 0) + chance * share
    return ends


@cache
def draws(points: int, soft: bool) -> list[tuple[tuple[int, bool], float]]:
    """The total after one more card, whether it is soft, and its chance."""
    totals = []
    for card, count in _CARDS.items():
        drawn, elevens = points + card, soft + (card == 11)
        while drawn > BEST and elevens:
            drawn, elevens = drawn - 10, elevens - 1
        totals.append(((min(drawn, BUST), elevens > 0), count / len(odds.RANKS)))
    return totals


def result(points: int, dealer: int) -> int:
    """In bets won, where neither has a blackjack."""
    if points > BEST:
        return -1
    return 1 if dealer > BEST or points > dealer else -(points < dealer)
