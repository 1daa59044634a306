"""Playing one card."""

from attrs import evolve

from moo.gamekit.cards import Card
from moo.gamekit.tricks.events import Broken, Played
from moo.gamekit.tricks.state import PLAYERS, AnyHand, AnyTable, Trick
from moo.gamekit.turns import less, replaced
from moo.rules import Event, Seat, State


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
