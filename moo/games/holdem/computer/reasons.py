"""What `hint` says of a move from the solved strategy, which has no reasons of its own."""

from typing import TypeAlias

from moo.gamekit.english import percent
from moo.games.holdem.computer.decision import Decision
from moo.games.holdem.computer.strength import Strength
from moo.games.holdem.odds import chance_to_hit
from moo.games.holdem.starting_hands import StartingHand

Hand: TypeAlias = StartingHand | Strength

BLUFF = "Bluff now and then, with the same bet that you would make on a good hand."
TRAP = "Check a good hand now and then, so that a check does not show weakness."
DEFEND = "If you always folded hands like this, they could bet any two cards and profit."

# By the share of all hands that are ahead.
STRONG = 0.12
FAIR = 0.3
WEAK = 0.55


def to_raise(now: Decision, hand: Hand) -> str:
    if isinstance(hand, StartingHand):
        if hand.top > WEAK:
            return "Raise some weaker hands too, as they may fold and cannot tell which you hold."
        return f"{standing(hand)}, enough to raise here."
    if hand.beaten < (STRONG if now.owed else FAIR):
        return f"Few hands beat {hand.name} here, so make them pay."
    if hand.draw.outs:
        return semi_bluff(hand)
    if hand.beaten < WEAK:
        return f"They may fold, and {hand.name} could still win if they don't."
    return BLUFF


def to_check(hand: Hand) -> str:
    if (hand.top if isinstance(hand, StartingHand) else hand.beaten) < STRONG:
        return TRAP
    if isinstance(hand, StartingHand):
        return "The flop is free, and these cards do not need a bigger pot."
    if hand.beaten < WEAK:
        return f"You may win a showdown with {hand.name}, so keep the pot small."
    return "Check this time: if you bluff with every weak hand, they can simply call."


def to_call(now: Decision, hand: Hand) -> str:
    ahead = hand.top if isinstance(hand, StartingHand) else hand.beaten
    if now.calling_ends_betting:
        return f"A call needs to win {_price(now)} of the time, and this hand is worth the risk."
    if ahead < STRONG:
        return "Just call with this good hand, as a raise would drive out the hands that it beats."
    if isinstance(hand, StartingHand):
        return DEFEND if now.public.raisers else "Your cards are worth a cheap look at the flop."
    if chance_to_hit(hand.draw.outs, now.community) >= now.price:
        return f"The price is fair, and {_outs(hand)}."
    return DEFEND


def to_fold(now: Decision) -> str:
    if not now.public.raisers:
        return "Your cards are too weak to play from this seat."
    return "Your hand is too weak to call a bet of this size."


def semi_bluff(hand: Strength) -> str:
    return f"They may fold, and {_outs(hand)} if they don't."


def standing(hand: StartingHand) -> str:
    return f"Your cards are in the best {percent(max(hand.top, 0.01))} of hands"


def _price(now: Decision) -> str:
    return percent(max(now.price, 0.01))


def _outs(hand: Strength) -> str:
    return f"{hand.draw.outs} cards give you {hand.draw.name}"
