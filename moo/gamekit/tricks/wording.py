"""Tricks and hands in words: the turn line, and the answers to questions."""

import re
from collections import Counter

from moo.gamekit.card_parser import read_kind
from moo.gamekit.cards import SUITS, Cards, by_suit, card_name, rank_name, rank_of, suit_of
from moo.gamekit.english import capitalised, counted, listed
from moo.gamekit.tricks.state import AnyHand, AnyTable, Table, Trick, less
from moo.gamekit.wording import standings, who
from moo.rules import Listener, Seat, View

QUERY_WORDS: tuple[str, ...] = ("hand", "trick", "tricks", "last", "played")

_MOST_READ_WHEN_BRIEF = 6
_ABOUT_SOME_CARDS = re.compile(r"(hand|played) (?:of |in )?(\w+)")


def suit_counts(cards: Cards) -> str:
    """`4 spades and 1 club`."""
    counts = Counter(map(suit_of, cards))
    return listed(counted(counts[suit], SUITS[suit][:-1]) for suit in sorted(counts, reverse=True))


def prompt(listener: Listener, table: Table, legal: Cards, partner: Seat | None = None) -> str:
    """The trick so far, who is winning it, and what may be played."""
    trick = table.trick
    so_far = _so_far(listener, table, partner) if trick.cards else "Your lead."
    if suit_of(legal[0]) == trick.suit:
        ranks = listed((rank_name(rank_of(card)) for card in legal), "or")
        if trick.mixed:
            ranks += f" of {SUITS[trick.suit]}"
        return f"{so_far} Play {ranks}." if legal[1:] else f"{so_far} Play your {ranks}."
    # A short choice names each card in full, which shows the void without saying it.
    one_of_each = len(set(map(suit_of, legal))) == len(legal)
    if trick.cards and (not one_of_each or listener.verbosity == "full"):
        so_far += f" You have no {SUITS[trick.suit]}."
    if listener.verbosity == "brief" and len(legal) > _MOST_READ_WHEN_BRIEF:
        return f"{so_far} Play from {suit_counts(legal)}."
    if len(legal) == 1:
        return f"{so_far} Play your {card_name(legal[0])}."
    if one_of_each:
        return f"{so_far} Play {listed(map(card_name, legal), 'or')}."
    return f"{so_far} {by_suit(legal)}"


def _so_far(listener: Listener, table: Table, partner: Seat | None) -> str:
    """`Bo's king of clubs beats nine and four.` One sentence has the cards and who is winning."""
    trick = table.trick
    if len(trick.cards) == 1:
        return _in_full(listener, trick)
    winner, best = trick.best(table.trumps)
    owner = "Your partner's" if winner == partner else capitalised(listener.whose(winner))
    if listener.verbosity == "full":
        return f"{_in_full(listener, trick)} {owner} card is winning."
    # Among two suits, the ear would give a bare rank the wrong one.
    beaten = listed(
        card_name(card) if trick.mixed else rank_name(rank_of(card))
        for card in less(trick.cards, (best,))
    )
    return f"{owner} {card_name(best)} beats {beaten}."


def _in_full(listener: Listener, trick: Trick) -> str:
    (leader, first), *others = trick.plays
    parts = [f"{who(listener, leader)} led {card_name(first)}"]
    parts += [f"{listener.name(seat)} {card_name(card)}" for seat, card in others]
    return f"{', '.join(parts)}."


def this_trick(listener: Listener, table: Table) -> str:
    if not table.playing:
        return "No trick is being played."
    trick = table.trick
    if not trick.cards:
        return f"It's {listener.whose(trick.leader)} lead."
    winner, _ = trick.best(table.trumps)
    winning = f" {listener.does(winner, 'are')} winning." if trick.cards[1:] else ""
    return _in_full(listener, trick) + winning


def last_trick(listener: Listener, table: Table) -> str:
    if (trick := table.last_trick) is None:
        return "No trick has been taken yet."
    return f"{who(listener, trick.best(table.trumps)[0])} took it. {_in_full(listener, trick)}"


def facts(view: View[AnyTable, AnyHand]) -> dict[str, str]:
    lines = {"hand": by_suit(view.private.cards) or "You have no cards."} if view.private else {}
    return lines | {"board": this_trick(view, view.public)}


def query(view: View[AnyTable, AnyHand], line: str) -> str | None:
    table, line = view.public, line.removesuffix("?")
    if line == "trick":
        return this_trick(view, table)
    if line == "last trick":
        return last_trick(view, table)
    if line == "tricks":
        return standings(view, dict(enumerate(table.tricks_taken)), "trick")
    if line == "played":
        return by_suit(table.played) or "No cards have been played in this hand."
    asked = _ABOUT_SOME_CARDS.fullmatch(line)
    if not (asked and (named := read_kind(asked[2]))):
        return None
    if asked[1] == "played":
        return by_suit(filter(named.fits, table.played)) or f"Nobody has played {named}."
    if view.private is None:
        return "You are watching, so you have no cards."
    return by_suit(filter(named.fits, view.private.cards)) or f"You don't have {named}."
