"""Cards as they are typed: `ace of spades`, `a spades`, `as`, or a rank or a suit alone."""

import re
from collections.abc import Callable, Iterable, Sequence

from attrs import frozen

from moo.gamekit.cards import (
    ACE,
    SUITS,
    Card,
    Cards,
    card_name,
    grouped,
    rank_name,
    rank_of,
    suit_of,
)
from moo.gamekit.english import with_article
from moo.gamekit.turns import less
from moo.rules import Refused

_MOST_LISTED = 7
_LONGEST_TEXT = 400  # Twenty cards in full. Each `a` looks ahead, so more would cost too much.
_RANKS = {
    **{rank_name(rank): rank for rank in range(2, ACE + 1)},
    **{str(rank): rank for rank in range(2, 11)},
    **{"t": 10, "j": 11, "q": 12, "k": 13, "deuce": 2, "knave": 11},
}
_SUITS = {word: suit for suit, name in SUITS.items() for word in (suit, name, name[:-1])}
_FILLER = frozenset({"of", "the", "a", "an", "my", "and", "please"})
_JOINED = re.compile(r"\b(10|[2-9tjqka])([cdhs])\b")
_A = re.compile(r"(?<![\w'])a(?![\w'])")


@frozen
class Named:
    """What was said of a card."""

    rank: int | None
    suit: str | None

    def fits(self, card: Card) -> bool:
        return self.rank in (None, rank_of(card)) and self.suit in (None, suit_of(card))

    def __str__(self) -> str:
        """`the ace of spades`, `an ace` or `any spades`."""
        if self.rank and self.suit:
            return f"the {rank_name(self.rank)} of {SUITS[self.suit]}"
        return with_article(rank_name(self.rank)) if self.rank else f"any {SUITS[self.suit or '']}"


def read_suit(text: str) -> str | None:
    return _SUITS.get(text)


def is_suit_letter(line: str) -> bool:
    """Alone on a line it is more likely a direction or a slip, so no game reads it as a card."""
    return line in SUITS


def spell_aces(text: str) -> str:
    """Each `a` that is an ace becomes `ace`, so that any which is left is an article."""
    if len(text) > _LONGEST_TEXT:
        return text
    return _A.sub(lambda a: "ace" if _is_ace(_words(text[a.end() :])) else "a", text)


def _is_ace(following: list[str]) -> bool:
    """It is in `a spades`, `a k spades` and `a 2 hearts`, but not `a spade`, `a king` or `a 2`."""
    word, *rest = following or ["and"]
    if word in _SUITS:
        return word in SUITS or word in SUITS.values()
    if word.isdigit():
        then = next((each for each in rest if each != "and"), "")
        return then in _RANKS or then in _SUITS
    return word in _FILLER or (len(word) == 1 and word in _RANKS)


def _words(text: str) -> list[str]:
    return re.sub(r"[!-]", " ", _JOINED.sub(r"\1 \2", text)).replace(",", " and ").split()


def read_cards(text: str) -> list[Named] | None:
    """None unless every word is about cards. Ranks in a row share the suit that follows them."""
    if len(text) > _LONGEST_TEXT:
        return None
    named: list[Named] = []
    ranks: list[int | None] = []
    words = _words(text)
    for at, word in enumerate(words):
        if word == "a" and _is_ace(words[at + 1 :]):
            ranks.append(ACE)
        elif word in _RANKS:
            ranks.append(_RANKS[word])
        elif word in _SUITS:
            named += [Named(rank, _SUITS[word]) for rank in ranks or [None]]
            ranks = []
        elif word not in _FILLER:
            return None
    return [*named, *(Named(rank, None) for rank in ranks)] or None


def read_card(text: str) -> Named | None:
    named = read_cards(text)
    return named[0] if named and len(named) == 1 else None


def read_kind(text: str) -> Named | None:
    """What a question is about. A rank may be in the plural: `kings`, `sixes`."""
    return read_card(text) or read_card(text.replace("sixes", "six").removesuffix("s"))


def choose(
    named: Named, hand: Sequence[Card], legal: Sequence[Card], why_not: Callable[[Card], str]
) -> Card:
    """The one legal card that fits, or a refusal. `why_not` is a sentence about a card in hand."""
    fitting = list(dict.fromkeys(card for card in legal if named.fits(card)))
    if len(fitting) == 1:
        return fitting[0]
    if fitting:
        raise Refused(f"That could be the {grouped(fitting, 'or')}. Name the rank and the suit.")
    held = next((card for card in hand if named.fits(card)), None)
    why = why_not(held) if held else f"You don't have {named}."
    if not legal:
        raise Refused(f"{why} Type play for your moves.")
    if len(legal) > _MOST_LISTED:
        nearest = next((card for card in legal if suit_of(card) == named.suit), legal[0])
        raise Refused(f"{why} Try the {card_name(nearest)}, or type hand.")
    raise Refused(f"{why} Try the {grouped(legal, 'or')}.")


def choose_each(named: Iterable[Named], hand: Sequence[Card], chosen: Cards = ()) -> Cards:
    """A different card from the hand for each, after those already chosen."""
    for each in named:
        chosen += (choose(each, hand, less(hand, chosen), _already_chosen),)
    return chosen


def _already_chosen(card: Card) -> str:
    return f"You have already chosen the {card_name(card)}."
