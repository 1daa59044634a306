"""Crazy Eights: the expert against random play, and against the best of some simple rules."""

from itertools import product
from random import Random

from attrs import frozen

from benchmarks.strength.arena import duel, levels
from benchmarks.strength.search import against_expert
from moo.gamekit.cards import SUITS, Card, rank_of, suit_of
from moo.games.crazy_eights import GAME
from moo.games.crazy_eights.menu import command_for
from moo.games.crazy_eights.state import EIGHT, QUEEN, TWO, EightsView, Play, points
from moo.games.crazy_eights.strategy import closest_rival, longest_suit, suits_in

GAMES = 5000  # A game is some hundreds of moves.
GAMES_AT_SIX = 10_000  # The edge there is small.


def at_random(view: EightsView, random: Random) -> str:
    """Any card that plays, and any suit. It draws only when it must."""
    legal = view.public.playable(view.private or ())
    if not legal:
        return GAME.default_move(view)
    card = random.choice(legal)
    return command_for(Play(card, random.choice(tuple(SUITS)) if rank_of(card) == EIGHT else ""))


@frozen
class Rule:
    prefers: str
    twos: str
    eights_at: int  # It sheds them once a rival has this few cards.
    draws_to_keep_an_eight: bool

    def __call__(self, view: EightsView, _: Random) -> str:
        public, hand = view.public, view.private or ()
        legal = public.playable(hand)
        if not legal:
            return GAME.default_move(view)
        eights = [card for card in legal if rank_of(card) == EIGHT]
        sheds = public.counts[closest_rival(public)] <= self.eights_at or not suits_in(hand)
        if eights and (sheds or len(eights) == len(legal)):
            if self.draws_to_keep_an_eight and not sheds and public.can_draw and not public.drawn:
                return "draw"
            return command_for(Play(eights[0], longest_suit(hand)))

        def value(card: Card) -> tuple[int, int]:
            two = {"first": 1, "as any card": 0, "last": -1}[self.twos]
            liking = {
                "its longest suit": suits_in(hand).count(suit_of(card)),
                "high cards": points((card,)),
                "the suit drawn on": suit_of(card) == public.drew_on[public.after(public.turn)],
            }
            return {QUEEN: 2, TWO: two}.get(rank_of(card), 0), liking[self.prefers]

        return command_for(Play(max((card for card in legal if card not in eights), key=value)))

    def __str__(self) -> str:
        sheds = (
            f"sheds eights against {self.eights_at} or fewer" if self.eights_at else "no shedding"
        )
        draws = ", draws to keep an eight" if self.draws_to_keep_an_eight else ""
        return f"queens first, twos {self.twos}, then {self.prefers}, {sheds}{draws}"


RULES = [
    Rule(*choice)
    for choice in product(
        ("its longest suit", "high cards", "the suit drawn on"),
        ("first", "as any card", "last"),
        (0, 1, 2),
        (False, True),
    )
]
TRIALS = [
    *levels(GAME, games=GAMES, games_at_six=GAMES_AT_SIX),
    duel(GAME, "expert", "random legal play", at_random, 0.58, GAMES),
    against_expert(GAME, "the best simple rule", RULES, 0.52, GAMES),
]
