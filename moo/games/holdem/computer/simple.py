"""The easy and normal players, who look at their cards and never at their rivals."""

from moo.games.holdem.computer.decision import Decision
from moo.games.holdem.computer.strength import Strength
from moo.games.holdem.starting_hands import starting_hand
from moo.rules import Advice, Chance


def easy(now: Decision, chance: Chance) -> Advice:
    """Plays too many hands, chases whatever the price, and bets too little to be paid."""
    if now.community:
        hand = Strength(now.hole, now.community)
        strong, hopeful = hand.beaten < 0.1, hand.beaten < 0.6 or hand.draw.outs > 0
    else:
        top = starting_hand(now.hole).top
        strong, hopeful = top < 0.08, top < 0.6 or now.owed <= now.public.big_blind
    if strong:
        return now.raise_by(0, "This looks like a good hand.")
    if hopeful or chance.random() < 0.4:
        return now.stay("This hand might still win.")
    return now.give_up("This hand looks hopeless.")


def normal(now: Decision) -> Advice:
    """Bets good hands and weighs the price of a call, but never bluffs."""
    rivals = len(now.rivals)
    # The more a call costs, the better it takes the bettor's cards to be.
    width = max(1 - 1.7 * now.price, 0.15)
    if now.community:
        equity = Strength(now.hole, now.community).equity(width, rivals)
        strong = equity > 0.65
    else:
        hand = starting_hand(now.hole)
        equity = hand.equity(width)
        strong = hand.top < (0.07 if now.public.raisers else 0.4 / rivals)
        if not strong and now.owed and hand.top > 1.2 / rivals**0.8:
            return now.give_up("These cards are too weak against so many players.")
    if strong:
        return now.raise_by(1, "This hand is likely the best.")
    return now.call_or_fold(equity) if now.owed else now.stay("This hand is not worth a bet.")
