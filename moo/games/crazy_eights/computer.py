"""The computer players, and the reasons that `hint` gives."""

from moo.gamekit.cards import SUITS, Card, Cards, rank_of, suit_of
from moo.gamekit.english import counted
from moo.games.crazy_eights import strategy
from moo.games.crazy_eights.menu import command_for
from moo.games.crazy_eights.state import (
    EIGHT,
    TWO,
    Choose,
    EightsView,
    Play,
    eights_in,
    plain_in,
    points,
)
from moo.rules import Advice, Chance, Level


def advise(view: EightsView, level: Level, chance: Chance) -> Advice:
    public, hand = view.public, view.private or ()
    if public.choosing:
        suit = _suit(view, level, chance)
        return Advice(command_for(Choose(suit)), f"It is a good suit, as {_suit_fact(view, suit)}.")
    legal = public.playable(hand)
    if not legal:
        why = "You have no two to add." if public.owed else "You have nothing that plays."
        return Advice(public.draw_or_pass, why)
    card = _card(view, legal, level, chance)
    if len(hand) == 1:
        return Advice(command_for(Play(card)), "It is your last card.")
    if rank_of(card) != EIGHT:
        return Advice(command_for(Play(card)), _reason(view, card, legal))
    suit = _suit(view, level, chance)
    return Advice(command_for(Play(card, suit)), _reason_for_eight(view, suit, legal))


def _card(view: EightsView, legal: Cards, level: Level, chance: Chance) -> Card:
    if level == "expert":
        return strategy.best_card(view.public, view.private or (), legal)
    # A beginner can't resist an eight.
    return chance.choice((eights_in(legal) if level == "easy" else plain_in(legal)) or legal)


def _suit(view: EightsView, level: Level, chance: Chance) -> str:
    hand = view.private or ()
    if level == "easy":
        return chance.choice(strategy.suits_in(hand) or tuple(SUITS))
    return (
        strategy.longest_suit(hand) if level == "normal" else strategy.best_suit(view.public, hand)
    )


def _reason(view: EightsView, card: Card, legal: Cards) -> str:
    public, hand, suit = view.public, view.private or (), suit_of(card)
    rival = public.after(public.turn)
    name = view.names[rival]
    if public.owed:
        return f"You draw nothing now, and {name} faces {public.owed + 2} cards."
    if len(legal) == 1:
        return "It is the only card that plays."
    if len(strategy.suits_in(legal)) == 1:
        return "It keeps your eight for when nothing else plays."
    if strategy.is_free_turn(public, hand, card):
        return f"It skips {name}, and you have a card to follow it."
    if strategy.is_attack(public, card):
        effect = f"makes {name} draw or add a two" if rank_of(card) == TWO else f"skips {name}"
        return f"It {effect}, and {name} has only {counted(public.counts[rival], 'card')}."
    if public.drew_on[rival] == suit:
        return f"{name} last drew on {SUITS[suit]}, and may have none."
    if more := strategy.suits_in(hand).count(suit) - 1:
        return f"It leaves you {counted(more, 'more ' + SUITS[suit][:-1])} to follow with."
    return f"It takes {counted(points((card,)), 'point')} out of your hand."


def _reason_for_eight(view: EightsView, suit: str, legal: Cards) -> str:
    public = view.public
    if not strategy.suits_in(legal):
        return f"Only an eight plays, and {_suit_fact(view, suit)}."
    rival = strategy.closest_rival(public)
    has = f"{view.names[rival]} has {counted(public.counts[rival], 'card')}"
    return f"{has}, and an eight left in your hand is worth 50 points to whoever goes out."


def _suit_fact(view: EightsView, suit: str) -> str:
    rival = view.public.after(view.public.turn)
    if view.public.drew_on[rival] == suit:
        return f"{view.names[rival]} last drew on {SUITS[suit]}"
    if held := strategy.suits_in(view.private or ()).count(suit):
        return f"you have {counted(held, SUITS[suit][:-1])}"
    return "your eights play on any suit"
