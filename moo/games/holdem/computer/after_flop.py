"""The expert's rules of thumb for larger tables, from the flop on."""

from math import log

from moo.games.holdem.computer import reads, reasons
from moo.games.holdem.computer.decision import Decision
from moo.games.holdem.computer.strength import GOOD_DRAW, Strength
from moo.games.holdem.state import COMMUNITY_CARDS
from moo.rules import Advice, Chance

TRAPS = 0.2  # How often it checks a good hand to someone who may yet bet.
BETS = 0.4  # The share of its hands that it would have bet.


def expert(now: Decision, chance: Chance) -> Advice:
    hand = Strength(now.hole, now.community)
    return _answer_bet(now, hand, chance) if now.owed else _bet_or_check(now, hand, chance)


def _bet_or_check(now: Decision, hand: Strength, chance: Chance) -> Advice:
    calling, all_fold = reads.calling_width(now), reads.all_fold(now)
    equity = hand.equity(calling * _narrowing(now), len(now.rivals))
    # The size goes by the rivals, never the cards: those who will not fold can pay more.
    size = 0.7 if calling < 0.75 else 1
    if equity > 0.55:
        if not now.in_position and chance.random() < TRAPS:
            return now.stay(reasons.TRAP)
        return now.raise_by(size, f"You are likely ahead with {hand.name}, so make them pay.")
    if hand.draw.outs >= GOOD_DRAW and all_fold > 0.2:
        return now.raise_by(size, reasons.semi_bluff(hand))
    breaks_even = size / (1 + size)
    bluffing = 3 * (all_fold - breaks_even) * (1 if now.in_position else 0.7)
    if chance.random() < bluffing:
        return now.raise_by(size, reasons.BLUFF)
    return now.stay("A bet would mostly be called by better hands.")


def _answer_bet(now: Decision, hand: Strength, chance: Chance) -> Advice:
    width = reads.betting_width(now) * _narrowing(now)
    if now.raises and not now.calling_ends_betting:
        if hand.equity(width * reads.calling_width(now), len(now.rivals)) > 0.6:
            return now.raise_by(1, f"You are likely ahead with {hand.name}, so raise.")
        if hand.draw.outs >= GOOD_DRAW and chance.random() < reads.all_fold(now) - 0.25:
            return now.raise_by(1, reasons.semi_bluff(hand))
    if hand.beaten < now.least_defence * _narrowing(now) * (
        BETS if now.public.bets[now.seat] else 1
    ):
        return now.stay(reasons.to_call(now, hand))
    if now.calling_ends_betting or len(now.community) == COMMUNITY_CARDS:
        return now.call_or_fold(hand.equity(width, len(now.rivals)), 0.02)
    # The call buys one card only, but a draw that comes in will win more than this pot.
    margin = -0.06 if hand.draw.outs >= GOOD_DRAW else 0.02
    return now.call_or_fold(hand.equity(width, len(now.rivals), cards=1), margin)


def _narrowing(now: Decision) -> float:
    """Weak hands drop out as a pot is built, and each bet that is called about triples it."""
    public = now.public
    staked = public.staked[now.seat] - public.bets[now.seat]
    bets_called = log(max(staked / (2 * public.big_blind), 1), 3)
    return float(reads.calling_width(now) ** (0.6 * bets_called))
