"""Playing one card from a hand: reading what was typed, and what is on offer."""

import re
from collections.abc import Callable, Iterable, Sequence

from moo.gamekit.card_parser import (
    Named,
    choose,
    choose_each,
    is_suit_letter,
    read_card,
    read_cards,
)
from moo.gamekit.cards import SUITS, Card, Cards, by_suit, card_name, in_order, rank_of, suit_of
from moo.rules import Offer, Pick, Refused

_MOST_ON_A_MENU = 7
_END_OF_SUIT = re.compile(r"(?:(?:my|the|a) )?(low|high)(?:est)?(?: card)?(?: (.+))?")
_ANY_CARD = Named(None, None)


def command_for(card: Card, verb: str = "play") -> str:
    return f"{verb} {card_name(card)}"


def names_cards(line: str) -> bool:
    """Whether a line with no verb is about cards, as `queen of spades` and `low club` are."""
    if end := _END_OF_SUIT.fullmatch(line):
        return not end[2] or bool(read_card(end[2]))
    return bool(read_cards(line)) and not is_suit_letter(line)


def read_play(
    text: str,
    hand: Sequence[Card],
    legal: Sequence[Card],
    why_not: Callable[[Card], str] = lambda card: f"You can't play the {card_name(card)} now.",
    *,
    verb: str = "play",
) -> Card:
    """The one legal card that the words after the verb mean, or a refusal with what would work.

    `why_not` is a sentence about a card that is held but not legal.
    """
    text = text.removeprefix("your ")  # As the turn line says it.
    if text in ("it", "card", "a card") and len(legal) == 1:
        return legal[0]
    end = _END_OF_SUIT.fullmatch(text)
    named = (read_card(end[2]) if end[2] else _ANY_CARD) if end else read_card(text)
    if named is None:
        advice = f"Try {command_for(lowest(legal), verb)}" if legal else "Type play for your moves"
        raise Refused(f"Name one card. {advice}.")
    fitting = in_order(filter(named.fits, legal))
    if not (end and fitting):
        return choose(named, hand, legal, why_not)
    if len(set(map(suit_of, fitting))) > 1:
        raise Refused(f"Name the suit too. Try {verb} {end[1]} {SUITS[suit_of(fitting[0])]}.")
    return fitting[0 if end[1] == "high" else -1]


def read_selection(text: str, hand: Sequence[Card], advice: str) -> Cards:
    """Any number of cards from a hand, as typed or as a `Pick` sends them."""
    if (named := read_cards(text)) is None:
        raise Refused(f"Name the cards by rank and suit. {advice}")
    return choose_each(named, hand)


def card_offers(legal: Iterable[Card], *, verb: str = "play") -> tuple[Offer, ...]:
    """A few cards are each on the menu. More than that are asked for by name."""
    cards = in_order(set(legal))
    if not cards:
        return ()
    commands = tuple([command_for(card, verb) for card in cards])
    label, question = f"{verb.capitalize()} a card", f"{by_suit(cards)} Which card?"
    by_name = Offer(label, verb, question, commands[::-1], control=Pick(1, 1, cards=cards))
    if len(cards) > _MOST_ON_A_MENU:
        return (by_name,)
    return (*(Offer(line.capitalize(), line, menu_only=True) for line in commands), by_name)


def lowest(cards: Iterable[Card]) -> Card:
    return min(cards, key=rank_of)


def highest(cards: Iterable[Card]) -> Card:
    return max(cards, key=rank_of)
