"""What each move makes happen within a hand."""

from itertools import chain

from attrs import evolve

from moo.gamekit import cards
from moo.gamekit.cards import ACE, Cards, in_order, rank_of, suit_of
from moo.gamekit.turns import replaced, without
from moo.games.crazy_eights import hands
from moo.games.crazy_eights.events import (
    Chose,
    Drew,
    Holds,
    Passed,
    Played,
    Reversed,
    Shuffled,
    Skipped,
)
from moo.games.crazy_eights.state import (
    EIGHT,
    QUEEN,
    TWO,
    EightsState,
    EightsStep,
    Play,
    Public,
    packs_for,
)
from moo.rules import Chance, Event, Seat, State, Step


def play(state: EightsState, move: Play, chance: Chance) -> EightsStep:
    was, card = state.public, move.card
    seat, at = was.turn, state.private[was.turn].index(card)
    hand = state.private[seat][:at] + state.private[seat][at + 1 :]
    private = replaced(state.private, seat, hand)
    # A card that was just drawn says nothing of the rest of the hand.
    had_the_suit = suit_of(card) == was.drew_on[seat] and not was.drawn and rank_of(card) != EIGHT
    public = evolve(
        was,
        counts=replaced(was.counts, seat, len(hand)),
        discards=(*was.discards, card),
        suit=move.suit if rank_of(card) == EIGHT and hand else suit_of(card),
        drew_on=replaced(was.drew_on, seat, "") if had_the_suit else was.drew_on,
        drawn=0,
        passes=0,
    )
    if not hand:
        return hands.finish(State(public, private, None), seat, (Played(seat, card),), chance)
    public, shuffled = _refilled(public)
    public, effects = _after_card(public)
    events = (Played(seat, card, move.suit), *effects, Holds(seat, len(hand)), *shuffled)
    return Step(State(public, private, None), events)


def choose(state: EightsState, suit: str) -> EightsStep:
    seat = state.public.turn
    public = evolve(state.public, suit=suit, turn=state.public.after(seat))
    return Step(State(public, state.private, None), (Chose(seat, suit),))


def draw(state: EightsState, chance: Chance, *, just_one: bool) -> EightsStep:
    """All that is owed for twos. Otherwise one card, and more while none can be played."""
    public, seat, owed = state.public, state.public.turn, state.public.owed
    others = tuple(chain(*replaced(state.private, seat, ())))
    hand, packs = state.private[seat], packs_for(len(public.counts))
    new: Cards = ()
    shuffles: tuple[Event, ...] = ()
    wants_more = True
    while wants_more:
        new += cards.draw(1, chance, (*others, *hand, *new, *public.discards), decks=packs)
        public, shuffled = _refilled(evolve(public, pack=public.pack - 1, drawn=public.drawn + 1))
        shuffles = shuffled or shuffles
        stuck = not (just_one or public.playable(hand + new))
        wants_more = (len(new) < owed and public.pack > 0) if owed else (stuck and public.can_draw)
    public = evolve(
        public,
        counts=replaced(public.counts, seat, len(hand + new)),
        drew_on=replaced(public.drew_on, seat, "" if owed else public.suit),
    )
    private = replaced(state.private, seat, in_order(hand + new))
    events = (Drew(seat, len(new)), Drew(seat, len(new), new, only=seat), *shuffles)
    if owed:
        return Step(State(_next_turn(public), private, None), events)
    if stuck:
        return pass_turn(State(public, private, None), chance, events)
    return Step(State(public, private, None), events)


def pass_turn(state: EightsState, chance: Chance, before: tuple[Event, ...] = ()) -> EightsStep:
    was = state.public
    public = evolve(_next_turn(was), passes=0 if was.pack else was.passes + 1)
    state, events = State(public, state.private, None), (*before, Passed(was.turn))
    if public.passes < len(public.still_in):
        return Step(state, events)
    return hands.finish(state, hands.lowest_hand(state), events, chance)


def leave(state: EightsState, seat: Seat) -> EightsStep:
    """The cards go back into the pack unseen. An eight with no suit chosen keeps its own."""
    was = public = state.public
    if seat == was.turn:
        public = evolve(_next_turn(was), suit=was.suit or suit_of(was.top))
    public = evolve(
        public,
        still_in=without(seat, was.still_in),
        counts=replaced(was.counts, seat, 0),
        pack=was.pack + was.counts[seat],
        passes=0,
    )
    return Step(State(public, replaced(state.private, seat, ()), None), same_turn=seat != was.turn)


def _next_turn(public: Public) -> Public:
    return evolve(public, turn=public.after(public.turn), drawn=0, owed=0)


def _after_card(public: Public) -> tuple[Public, tuple[Event, ...]]:
    """Hand the turn on, as the top card directs."""
    seat, special = public.turn, rank_of(public.top) if public.specials else None
    if public.choosing:
        return public, ()
    if special == QUEEN:
        return evolve(public, turn=public.after(seat, 2)), (Skipped(public.after(seat)),)
    if special == ACE:
        turned = evolve(public, turn=public.after(seat, -1), direction=-public.direction)
        return turned, (Reversed(turned.turn),) if len(public.still_in) > 2 else ()
    owed = public.owed + 2 if special == TWO and public.pack else 0
    return evolve(public, turn=public.after(seat), owed=owed), ()


def _refilled(public: Public) -> tuple[Public, tuple[Event, ...]]:
    """An empty pack is made anew from all the discards but the top one."""
    if public.pack or len(public.discards) == 1 or not public.shuffles_left:
        return public, ()
    left = public.shuffles_left - 1
    public = evolve(
        public, pack=len(public.discards) - 1, discards=(public.top,), shuffles_left=left
    )
    return public, (Shuffled(last=not left),)
