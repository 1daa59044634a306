"""The expert's rules of thumb for larger tables, before the flop."""

from math import sqrt

from moo.games.holdem.computer import reads, reasons
from moo.games.holdem.computer.decision import Decision
from moo.games.holdem.starting_hands import StartingHand, starting_hand
from moo.rules import Advice, Chance

STEAL = 0.6  # If everyone folds this often, a raise pays with any cards.
DEEP_MARGIN = 0.08  # With chips to spare, a near coin toss for all of them can wait.


def expert(now: Decision, chance: Chance) -> Advice:
    hand = starting_hand(now.hole)
    if now.public.raisers:
        return _answer_raise(now, hand, chance)
    if not now.raises:
        return now.call_or_fold(hand.equity() ** sqrt(len(now.rivals)))
    if now.big_blinds <= reads.SHORT_STACK:
        return _push_or_fold(now, hand)
    return _open(now, hand)


def _open(now: Decision, hand: StartingHand) -> Advice:
    """The fewer and tamer the rivals that are left, the more hands are worth playing."""
    playable = 0.85 / len(now.rivals) * max(1 - 2 * reads.wildest(now), 0.25)
    all_fold = reads.all_fold(now)
    worth_raising = playable if now.owed and all_fold > 0.2 ** len(now.rivals) else playable / 2
    size = 1 if not now.owed or reads.calling_width(now) > 0.8 else 0.7
    if hand.top <= worth_raising:
        return now.raise_by(size, f"{reasons.standing(hand)}, enough to raise from this seat.")
    if all_fold > STEAL + reads.wildest(now):
        return now.raise_by(size, "Raises have been winning the blinds, so any cards will do.")
    if not now.owed:
        return now.stay("Your cards are not worth a raise, and the flop is free.")
    if now.owed <= now.public.blind and hand.top <= playable:
        return now.stay("Your cards are worth a cheap look at the flop.")
    return now.give_up("Your cards are too weak to play from this seat.")


def _push_or_fold(now: Decision, hand: StartingHand) -> Advice:
    width = reads.calling_width(now) ** (1 + now.big_blinds / reads.SHORT_STACK)
    uncalled = (1 - width) ** len(now.rivals) if reads.all_fold(now) else 0
    risk = now.stack - now.public.bets[now.seat]
    matched = max(now.stack - max(now.public.bets), 0)
    when_called = hand.equity(width) * (now.prize + risk + matched) - risk
    pushing = uncalled * now.prize + (1 - uncalled) * when_called
    checking = 0 if now.owed else hand.equity() * now.prize / len(now.rivals)
    # Against someone who will pay off any hand, it is worth waiting for a better one.
    if pushing > checking + _margin(now) * reads.wildest(now) * 2 * now.stack:
        return now.all_in("The blinds are big for the chips at stake, so this hand is worth it.")
    if now.price < 0.15:
        return now.stay("Your cards are not worth going all in, but it is cheap to stay.")
    return now.give_up("With blinds this big it is all in or fold, and your cards are too weak.")


def _answer_raise(now: Decision, hand: StartingHand, chance: Chance) -> Advice:
    public, width = now.public, reads.betting_width(now)
    standing = max(public.bets)
    in_already = sum(public.bets[rival] == standing for rival in now.rivals)
    yet_to_act = sum(public.bets[rival] < standing for rival in now.rivals)
    equity = hand.equity(width) ** sqrt(max(in_already, 1)) - 0.01 * yet_to_act
    if now.raises and not now.calling_ends_betting:
        if hand.equity(width) > (0.52 if now.big_blinds <= 2 * reads.SHORT_STACK else 0.58):
            return now.raise_by(1, f"{reasons.standing(hand)}, and likely ahead of the raiser's.")
        cheap = standing * 10 < now.stack
        if cheap and hand.top < 0.5 and reads.all_fold(now) > 0.6 and chance.random() < 0.3:
            return now.raise_by(1, "As a bluff, another raise has a good chance to take the pot.")
    # Having raised, it holds one of its better hands, and defends a share of those.
    held = 1.5 / len(public.still_in) if now.seat in public.raisers else 1
    if hand.top < now.least_defence * held / len(public.raisers):
        return now.stay(reasons.to_call(now, hand))
    if now.calling_ends_betting or not now.raises:
        return now.call_or_fold(equity, _margin(now) * now.owed / now.stack)
    # Later bets will drive it off some pots that it would have won, above all if it acts first.
    return now.call_or_fold(equity, 0.05 if now.in_position else 0.08)


def _margin(now: Decision) -> float:
    """The edge that it wants before risking all its chips."""
    return DEEP_MARGIN * min(now.big_blinds / (2 * reads.SHORT_STACK), 1)
