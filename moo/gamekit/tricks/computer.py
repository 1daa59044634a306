"""What the computer players do alike in every game of tricks."""

from moo.gamekit.card_moves import command_for
from moo.gamekit.cards import Cards
from moo.rules import Advice, Chance, Level

_EASY_LAPSES = 0.6  # How often easy plays any legal card.


def without_thought(legal: Cards, level: Level, chance: Chance) -> Advice | None:
    """The only legal card, or one of easy's lapses."""
    if len(legal) == 1:
        return Advice(command_for(legal[0]), "It is your only legal card.")
    if level == "easy" and chance.random() < _EASY_LAPSES:
        return Advice(command_for(chance.choice(legal)), "It is a legal card.")
    return None
