"""One trick, at a table of any size: who has played what, in order."""

from collections.abc import Iterable, Sequence
from typing import TypeAlias

from moo.gamekit.cards import SUITS, Card, Cards, rank_of, suit_of
from moo.rules import Seat

Plays: TypeAlias = Sequence[tuple[Seat, Card]]


def beats(card: Card, best: Card, trumps: str) -> bool:
    """Whether it would take the trick from the best card so far."""
    if suit_of(card) == suit_of(best):
        return rank_of(card) > rank_of(best)
    return suit_of(card) == trumps


def best_play(plays: Plays, trumps: str = "") -> tuple[Seat, Card]:
    """Who is winning the trick, and with what. Of two equal cards, the first wins."""
    if trumps and trumps not in SUITS:
        raise ValueError(f"trumps must be one of c, d, h and s, not {trumps!r}")
    best = plays[0]
    for play in plays[1:]:
        if beats(play[1], best[1], trumps):
            best = play
    return best


def following_suit(hand: Sequence[Card], plays: Plays) -> Cards:
    """The cards of the suit that was led. With none of them, or on lead, the whole hand."""
    return (of_suit(hand, suit_of(plays[0][1])) if plays else ()) or tuple(hand)


def of_suit(cards: Iterable[Card], suit: str) -> Cards:
    return tuple([card for card in cards if card[1] == suit])
