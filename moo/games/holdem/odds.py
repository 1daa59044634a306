"""Draws and their chances, and what `odds` says of them and of the price of a call."""

from collections.abc import Iterable
from math import comb

from attrs import frozen

from moo.gamekit.cards import ACE, DECK, Cards, rank_of, suit_of
from moo.gamekit.english import percent
from moo.games.holdem import betting, pots
from moo.games.holdem.evaluator import Category, value
from moo.games.holdem.starting_hands import starting_hand
from moo.games.holdem.state import COMMUNITY_CARDS, FLOP_CARDS, HOLE_CARDS, HoldemView
from moo.rules import Seat

SUITS = 4
SUIT_SIZE = 13
# The ranks of each straight as bits, by its top card. An ace starts the lowest.
_STRAIGHTS = {5: 0b111100 | 1 << ACE} | {top: 0b11111 << top - 4 for top in range(6, ACE + 1)}


def line(view: HoldemView) -> str:
    """Someone who is not in the hand hears the price for the player on turn."""
    public = view.public
    if view.seat is not None and view.seat in public.live:
        return f"{_price(view, view.seat)} {_prospects(view.private or (), public.board)}".strip()
    return _price(view, public.turn) if public.live else ""


def _price(view: HoldemView, seat: Seat) -> str:
    public = view.public
    if not public.chips[seat]:
        return f"{view.does(seat, 'are')} all in."
    owed = betting.to_call(public, seat)
    if not owed:
        return f"{view.does(seat, 'have')} nothing to call."
    prize = pots.within_reach(public, seat, owed)
    return (
        f"Calling {owed:,} to win {prize:,} pays if {view.name(seat)}"
        f" {'win' if seat == view.seat else 'wins'} {percent(owed / (owed + prize))} of the time."
    )


def _prospects(hole: Cards, community: Cards) -> str:
    if not community:
        return (
            f"Your cards win about {percent(starting_hand(hole).equity())} against a random hand."
        )
    made = value(hole + community)[0]
    draw = draw_of(hole, community, made)
    if not draw.outs:
        settled = len(community) == COMMUNITY_CARDS or made >= Category.STRAIGHT
        return "" if settled else "No one card gives you a straight or a flush of your own."
    chances = f"{percent(chance_to_hit(draw.outs, community, 1))} on the next card"
    if len(community) == FLOP_CARDS:
        chances += f", {percent(chance_to_hit(draw.outs, community))} by the river"
    return f"{draw.outs} cards give you {draw.name}: {chances}."


@frozen
class Draw:
    outs: int = 0
    name: str = ""


def draw_of(hole: Cards, community: Cards, made: int) -> Draw:
    """Only what beats both the category already `made` and the community cards alone."""
    if len(community) == COMMUNITY_CARDS or made >= Category.FLUSH:
        return Draw()
    suits = [suit_of(card) for card in hole + community]
    flush = any(suits.count(suit_of(card)) == 4 for card in hole)
    ranks = 0
    if made < Category.STRAIGHT and (own := straight_makers(hole + community)):
        shared = straight_makers(community)
        ranks = sum(top > shared.get(rank, 0) for rank, top in own.items())
    if flush:
        outs = SUIT_SIZE - 4 + ranks * (SUITS - 1)
        return Draw(outs, "a straight or a flush" if ranks else "a flush")
    return Draw(ranks * SUITS, "a straight") if ranks else Draw()


def straight_makers(cards: Iterable[str]) -> dict[int, int]:
    """Each rank that would fill a straight, with the top of the best one that it fills."""
    held = sum({1 << rank_of(card) for card in cards})
    return {
        missing.bit_length() - 1: top
        for top, straight in _STRAIGHTS.items()
        if (missing := straight & ~held).bit_count() == 1
    }


def chance_to_hit(outs: int, community: Cards, cards: int = COMMUNITY_CARDS) -> float:
    """That an out is among the next shared cards: all that are to come, unless told fewer."""
    unseen, coming = (
        len(DECK) - HOLE_CARDS - len(community),
        min(cards, COMMUNITY_CARDS - len(community)),
    )
    return 1 - comb(unseen - outs, coming) / comb(unseen, coming)
