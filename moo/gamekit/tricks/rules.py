"""Dealing, and playing one card."""

from attrs import evolve

from moo.gamekit.cards import Card, Cards, draw, in_order
from moo.gamekit.tricks.events import Broken, Played
from moo.gamekit.tricks.state import PLAYERS, SEATS, TRICKS, AnyHand, AnyTable, Trick, less
from moo.gamekit.turns import replaced
from moo.rules import Chance, Event, Seat, State


def deal(chance: Chance) -> tuple[Cards, ...]:
    pack = draw(PLAYERS * TRICKS, chance, ())
    return tuple(in_order(pack[seat * TRICKS : (seat + 1) * TRICKS]) for seat in SEATS)


def play(
    state: State[AnyTable, AnyHand, None], seat: Seat, card: Card
) -> tuple[State[AnyTable, AnyHand, None], tuple[Event, ...]]:
    """If it finishes a trick, the winner is on turn, and the game says what that was worth."""
    before, hand = state.public, state.private[seat]
    so_far = before.trick
    trick, played = Trick(so_far.leader, (*so_far.cards, card)), (*before.played, card)
    if len(trick.cards) == PLAYERS:
        leaders = (*before.leaders, trick.best(before.trumps)[0])
        table = evolve(before, played=played, leaders=leaders, last_trick=trick)
    else:
        table = evolve(before, played=played)
    breaks = card in before.breakers and not before.broken
    events: tuple[Event, ...] = (Played(trick, before.trumps, breaks),)
    if breaks:
        events += (Broken(before.held_back),)
    hands = replaced(state.private, seat, evolve(hand, cards=less(hand.cards, (card,))))
    return State(table, hands, None), events
