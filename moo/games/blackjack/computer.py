"""The computer players."""

from moo.gamekit.cards import Cards
from moo.gamekit.casino.race import Race
from moo.gamekit.english import percent
from moo.games.blackjack import betting, last_hand, odds
from moo.games.blackjack.display import worth
from moo.games.blackjack.hands import DEALER_STANDS, is_soft, total
from moo.games.blackjack.moves import why_no_double
from moo.games.blackjack.state import Action, BlackjackView, Public
from moo.rules import Advice, Chance, Level, Seat

_FIRST_RISK = 12  # The lowest total that a card can bust.
_WORTH_LEAVING_THE_CHART = 0.01  # In the chance to finish first.


def advise(view: BlackjackView, level: Level, chance: Chance) -> Advice:
    public, layout, seat = view.public, view.public.layout, view.seat
    assert seat is not None
    if layout is None:
        stake, reason = _stake(public, seat, level, chance)
        return Advice(f"bet {min(stake, public.house.chips[seat]):,}", reason)
    hand, up = layout.hands[seat], layout.dealer
    may_double = not why_no_double(public.house, layout, seat)
    if level == "easy":
        return Advice("hit" if total(hand) < _FIRST_RISK else "stand", "It can't bust you.")
    if level == "normal":
        return Advice(_rule_of_thumb(hand, up, may_double), "It is the usual play.")
    action = best_play(hand, up, may_double)
    if public.house.round == public.house.rounds:
        chances = last_hand.chances_of_first(public.house, layout, seat)
        best = max(chances, key=chances.__getitem__)
        if chances[best] > chances[action] + _WORTH_LEAVING_THE_CHART:
            chance_of_first = f"about {percent(chances[best])}"
            return Advice(best, f"It gives your best chance to finish first, {chance_of_first}.")
    return Advice(action, _why(action, hand, up))


def best_play(hand: Cards, up: Cards, may_double: bool) -> Action:
    return odds.chart_play(total(hand), is_soft(hand), total(up), may_double)


def _rule_of_thumb(hand: Cards, up: Cards, may_double: bool) -> Action:
    """It takes no account of a soft total."""
    points, showing = total(hand), total(up)
    if may_double and points in (10, 11) and points > showing:
        return "double"
    return "hit" if points < (_FIRST_RISK if showing <= 6 else DEALER_STANDS) else "stand"


def _stake(public: Public, seat: Seat, level: Level, chance: Chance) -> tuple[int, str]:
    casino, minimum = public.house, public.house.minimum
    if level == "easy":
        return minimum * chance.randint(1, 5), "It feels lucky."
    if level == "normal":
        return minimum * (2 if Race.of(casino, seat).shortfall else 1), "Bet more only when behind."
    return betting.stake(casino, seat, chance)


def _why(action: Action, hand: Cards, up: Cards) -> str:
    if action == "double":
        return f"With one more card on {worth(hand)}, you win more often than you lose."
    risk = odds.bust_chance(hand)
    if action == "hit" and not risk:
        return "No card can bust you, and you may improve."
    wins = f"{worth(hand)} wins {percent(odds.standing_chances(hand, up)[0])} of the time"
    if action == "hit":
        return f"Standing on {wins}, so a card is worth the risk."
    if total(hand) < DEALER_STANDS:
        busts = percent(odds.dealer_bust_chance(up))
        return f"The dealer busts {busts} of the time from here, so don't risk it yourself."
    if risk:
        return f"Another card would bust you {percent(risk)} of the time."
    return f"Your {wins}, and another card does worse on average."
