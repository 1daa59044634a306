"""What is typed, and refused, alike in every game of tricks."""

from moo.gamekit.card_moves import names_cards
from moo.gamekit.card_parser import spell_aces
from moo.gamekit.cards import SUITS
from moo.gamekit.phrases import Phrases
from moo.gamekit.tricks.state import Table

# For `Phrases.means`, in any game of tricks.
WAYS_TO_PLAY = {r"(?:lead|discard|throw|dump|lay|put down|follow with|trump with) (.+)": r"play \1"}
# For `Phrases.lacks`.
CLAIMS = {r"claim|(?:rest|they) are mine|rest is mine": "claims"}


def implied(phrases: Phrases, line: str) -> str | None:
    """Cards with no verb are for `choose`, which does whatever the moment asks for."""
    if names_cards(line):
        return f"choose {line}"
    return phrases.command(spell_aces(line))  # Phrases drop every `a`.


def why_not(table: Table) -> str:
    """The reason that a card in hand is not legal."""
    if suit := table.trick.suit:
        return f"You must follow {SUITS[suit]}."
    return f"{SUITS[table.held_back].capitalize()} can't be led until they are broken."
