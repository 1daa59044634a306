"""A trick in words, and the turn line."""

from collections import Counter
from collections.abc import Iterable

from moo.gamekit.cards import (
    SUITS,
    Card,
    Cards,
    by_suit,
    card_name,
    in_order,
    rank_name,
    rank_of,
    suit_of,
)
from moo.gamekit.english import capitalised, counted, listed
from moo.gamekit.tricks.plays import Plays, best_play
from moo.gamekit.wording import who
from moo.rules import Listener, Seat

_MOST_READ_WHEN_BRIEF = 6


def suit_counts(cards: Cards) -> str:
    """`4 spades and 1 club`."""
    counts = Counter(map(suit_of, cards))
    return listed(counted(counts[suit], SUITS[suit][:-1]) for suit in sorted(counts, reverse=True))


def trick_prompt(
    listener: Listener,
    plays: Plays,
    legal: Iterable[Card],
    trumps: str = "",
    *,
    partner: Seat | None = None,
) -> str:
    """The trick so far, who is winning it, and what may be played."""
    cards, led = in_order(set(legal)), suit_of(plays[0][1]) if plays else ""
    suits = set(map(suit_of, cards))
    so_far = _so_far(listener, plays, trumps, partner) if plays else "Your lead."
    if suits == {led}:
        ranks = listed((rank_name(rank_of(card)) for card in cards), "or")
        if _mixed(plays):
            ranks += f" of {SUITS[led]}"
        return f"{so_far} Play {ranks}." if cards[1:] else f"{so_far} Play your {ranks}."
    # A short choice names each card in full, which shows the void without saying it.
    one_of_each = len(suits) == len(cards)
    if led and led not in suits and (not one_of_each or listener.verbosity == "full"):
        so_far += f" You have no {SUITS[led]}."
    if listener.verbosity == "brief" and len(cards) > _MOST_READ_WHEN_BRIEF:
        return f"{so_far} Play from {suit_counts(cards)}."
    if len(cards) == 1:
        return f"{so_far} Play your {card_name(cards[0])}."
    if one_of_each:
        return f"{so_far} Play {listed(map(card_name, cards), 'or')}."
    return f"{so_far} {by_suit(cards)}"


def _so_far(listener: Listener, plays: Plays, trumps: str, partner: Seat | None) -> str:
    """`Bo's king of clubs beats nine and four.` One sentence has the cards and who is winning."""
    if len(plays) == 1:
        return in_full(listener, plays)
    winner, best = best_play(plays, trumps)
    owner = "Your partner's" if winner == partner else capitalised(listener.whose(winner))
    if listener.verbosity == "full":
        return f"{in_full(listener, plays)} {owner} card is winning."
    beaten = listed(
        card_name(card) if _mixed(plays) else rank_name(rank_of(card))
        for seat, card in plays
        if seat != winner
    )
    return f"{owner} {card_name(best)} beats {beaten}."


def _mixed(plays: Plays) -> bool:
    """Among two suits, the ear would give a bare rank the wrong one."""
    return len({suit_of(card) for _, card in plays}) > 1


def in_full(listener: Listener, plays: Plays) -> str:
    (leader, first), *others = plays
    parts = [f"{who(listener, leader)} led {card_name(first)}"]
    parts += [f"{listener.name(seat)} {card_name(card)}" for seat, card in others]
    return f"{', '.join(parts)}."
