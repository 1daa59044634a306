"""Playing a card: reading what was typed, and what is on offer."""

import re
from collections.abc import Callable

from moo.gamekit.card_parser import Named, choose, is_suit_letter, read_card, read_cards, spell_aces
from moo.gamekit.cards import SUITS, Card, Cards, by_suit, card_name, rank_of, suit_of
from moo.gamekit.phrases import Phrases
from moo.gamekit.tricks.state import Table
from moo.rules import Offer, Pick, Refused

# For `Phrases.means`, in any game of tricks.
WAYS_TO_PLAY = {r"(?:lead|discard|throw|dump|lay|put down|follow with|trump with) (.+)": r"play \1"}
# For `Phrases.lacks`.
CLAIMS = {r"claim|(?:rest|they) are mine|rest is mine": "claims"}

_MOST_ON_A_MENU = 7
_END_OF_SUIT = re.compile(r"(?:(?:my|the|a) )?(low|high)(?:est)?(?: card)?(?: (.+))?")
_ANY_CARD = Named(None, None)


def command_for(card: Card) -> str:
    return f"play {card_name(card)}"


def implied(phrases: Phrases, line: str) -> str | None:
    """Cards with no verb are for `choose`, which does whatever the moment asks for."""
    end = _END_OF_SUIT.fullmatch(line)
    if read_cards(line) and not is_suit_letter(line):
        return f"choose {line}"
    if end and (not end[2] or read_card(end[2])):
        return f"choose {line}"
    return phrases.command(spell_aces(line))  # Phrases drop every `a`.


def read_play(text: str, hand: Cards, legal: Cards, why_not: Callable[[Card], str]) -> Card:
    text = text.removeprefix("your ")  # As the turn line says it.
    if text in ("it", "card", "a card") and len(legal) == 1:
        return legal[0]
    end = _END_OF_SUIT.fullmatch(text)
    named = (read_card(end[2]) if end[2] else _ANY_CARD) if end else read_card(text)
    if named is None:
        raise Refused(f"Name one card. Try {command_for(lowest(legal))}.")
    fitting = [card for card in legal if named.fits(card)]
    if not (end and fitting):
        return choose(named, hand, legal, why_not)
    if len(set(map(suit_of, fitting))) > 1:
        raise Refused(f"Name the suit too. Try play {end[1]} {SUITS[suit_of(fitting[0])]}.")
    return fitting[0 if end[1] == "high" else -1]


def why_not(table: Table) -> str:
    """The reason that a card in hand is not legal."""
    if suit := table.trick.suit:
        return f"You must follow {SUITS[suit]}."
    return f"{SUITS[table.held_back].capitalize()} can't be led until they are broken."


def offers(legal: Cards) -> tuple[Offer, ...]:
    """A few cards are each on the menu. More than that are asked for by name."""
    commands = tuple(map(command_for, reversed(legal)))
    question = f"{by_suit(legal)} Which card?"
    by_name = Offer("Play a card", "play", question, commands, control=Pick(1, 1, cards=legal))
    if len(legal) > _MOST_ON_A_MENU:
        return (by_name,)
    each = (Offer(line.capitalize(), line, menu_only=True) for line in reversed(commands))
    return (*each, by_name)


def lowest(cards: Cards) -> Card:
    return min(cards, key=rank_of)


def highest(cards: Cards) -> Card:
    return max(cards, key=rank_of)
