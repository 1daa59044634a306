"""The kit that the built-in games are made with: cards, tricks, dice, turn order and English.

The names in `__all__` are public: see docs/gamekit.md. The modules are internal.
"""

from moo.gamekit.card_moves import card_offers, names_cards, read_play, read_selection
from moo.gamekit.cards import (
    DECK,
    by_suit,
    card_name,
    deal,
    draw,
    in_order,
    rank_name,
    rank_of,
    suit_name,
    suit_of,
)
from moo.gamekit.dice import roll, spoken_dice
from moo.gamekit.english import counted, listed, whole_number
from moo.gamekit.keeping import read_dice
from moo.gamekit.places import by_score, last_step
from moo.gamekit.tricks.plays import best_play, following_suit
from moo.gamekit.tricks.wording import trick_prompt
from moo.gamekit.turns import less, next_seat, replaced, require_turn
from moo.gamekit.wording import standings

__all__ = [
    "DECK",
    "best_play",
    "by_score",
    "by_suit",
    "card_name",
    "card_offers",
    "counted",
    "deal",
    "draw",
    "following_suit",
    "in_order",
    "last_step",
    "less",
    "listed",
    "names_cards",
    "next_seat",
    "rank_name",
    "rank_of",
    "read_dice",
    "read_play",
    "read_selection",
    "replaced",
    "require_turn",
    "roll",
    "spoken_dice",
    "standings",
    "suit_name",
    "suit_of",
    "trick_prompt",
    "whole_number",
]
