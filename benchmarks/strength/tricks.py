"""What the trials of the games of tricks share."""

from random import Random
from typing import Any

from benchmarks.strength.arena import Strategy, at_random
from moo.rules import Pick, View
from moo.rules.game import AnyGame


def any_legal_move(game: AnyGame) -> Strategy:
    """An offer has only a few examples of a pick, so the cards are drawn from its control."""
    otherwise = at_random(game)

    def move(view: View[Any, Any], random: Random) -> str:
        offer = game.offers(view)[-1]
        if isinstance(pick := offer.control, Pick):
            return " ".join([offer.command, *random.sample(pick.cards, pick.least)])
        return otherwise(view, random)

    return move
