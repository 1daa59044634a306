"""The computer players. Easy and normal look only at the trick in front of them."""

from moo.gamekit.card_moves import command_for, highest, lowest
from moo.gamekit.cards import Card, Cards, rank_of, suit_of
from moo.gamekit.tricks.computer import without_thought
from moo.gamekit.tricks.plays import beats
from moo.gamekit.tricks.state import PLAYERS, Trick
from moo.gamekit.turns import less
from moo.games.hearts import expert, moves
from moo.games.hearts.state import QUEEN, HeartsView, holding
from moo.rules import Advice, Chance, Level


def advise(view: HeartsView, level: Level, chance: Chance) -> Advice:
    public, hand = view.public, holding(view)
    if public.passing:
        if level != "expert":
            return Advice(moves.default(view), "High cards take tricks.")
        command = moves.pass_command(hand, expert.worst_first(hand.cards))
        return Advice(command, "Of the cards you hold, these look the most likely to take points.")
    legal = public.legal(hand.cards)
    if advice := without_thought(legal, level, chance):
        return advice
    if level == "expert":
        card, reason = expert.Expert(view).choose(legal)
        return Advice(command_for(card), reason)
    return Advice(command_for(_plain(public.trick, legal)), "It is the simplest safe card.")


def _plain(trick: Trick, legal: Cards) -> Card:
    others = less(legal, (QUEEN,))
    if not trick.cards:
        return lowest(others)
    _, best = trick.best("")
    if under := tuple(card for card in legal if not beats(card, best, "")):
        return max(under, key=lambda card: (card == QUEEN, rank_of(card), suit_of(card) == "h"))
    return highest(others) if len(trick.cards) == PLAYERS - 1 else lowest(others)
