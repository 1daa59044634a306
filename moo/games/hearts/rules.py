"""Passing, playing and scoring."""

from collections.abc import Sequence
from math import exp, sqrt

from attrs import evolve

from moo.gamekit.cards import Card, Cards, deal, in_order
from moo.gamekit.places import by_score, last_step
from moo.gamekit.tricks import rules as tricks
from moo.gamekit.tricks.state import PLAYERS, SEATS, TRICKS
from moo.gamekit.turns import less, replaced, without
from moo.games.hearts.events import Chose, Dealt, NewHand, Passed, Received, Scored, Took
from moo.games.hearts.state import (
    FIRST_LEAD,
    MOON,
    PASSED,
    Ending,
    HeartsState,
    HeartsStep,
    Holding,
    Public,
    points_in,
)
from moo.rules import Chance, Event, Seat, State, Step

_LEADER_GAINS = 8  # About what the highest score grows by in a hand.
_SPREAD = 5.5  # A lead of this many points, with one hand left, is worth odds of e to 1.
_MOON_POWER = 6  # So 13 points with no others taken reach the moon 1 time in 60, and 25 do 4 in 5.


def new_hand(public: Public, chance: Chance, events: tuple[Event, ...] = ()) -> HeartsStep:
    hands = tuple(map(Holding, deal(PLAYERS, TRICKS, chance)))
    events += (NewHand(public.hand_number, passing=bool(public.seats_along)),)
    if public.seats_along:
        return Step(State(evolve(public, passing=SEATS), hands, None), events)
    events += tuple(Dealt(hand.cards, only=seat) for seat, hand in enumerate(hands))
    return Step(_ready_to_play(public, hands), events)


def choose_pass(state: HeartsState, seat: Seat, cards: Cards) -> HeartsStep:
    public, hand = state.public, state.private[seat]
    kept = less(in_order((*hand.cards, *hand.passed)), cards)
    hands = replaced(state.private, seat, Holding(kept, cards))
    if len(cards) < PASSED:
        return Step(State(public, hands, None), (Chose(cards, only=seat),), same_turn=True)
    public = evolve(public, passing=without(seat, public.passing))
    events: tuple[Event, ...] = (Passed(cards, public.receiver(seat), only=seat),)
    if public.passing:
        return Step(State(public, hands, None), events, same_turn=True)
    for giver in SEATS:
        receiver, given = public.receiver(giver), hands[giver].passed
        held = in_order((*hands[receiver].cards, *given))
        hands = replaced(hands, receiver, evolve(hands[receiver], cards=held, received=given))
        events += (Received(given, giver, only=receiver),)
    return Step(_ready_to_play(public, hands), events)


def _ready_to_play(public: Public, hands: tuple[Holding, ...]) -> HeartsState:
    leader = max(SEATS, key=lambda seat: FIRST_LEAD in hands[seat].cards)
    return State(evolve(public, leaders=(leader,)), hands, None)


def play(state: HeartsState, seat: Seat, card: Card, chance: Chance) -> HeartsStep:
    state, events = tricks.play(state, seat, card)
    public, trick = state.public, state.public.last_trick
    if trick is None or len(public.played) % PLAYERS:
        return Step(state, events)
    if points := points_in(trick.cards):
        taken = replaced(public.taken, public.turn, public.taken[public.turn] + points)
        state = evolve(state, public=evolve(public, taken=taken))
    events += (Took(trick),)
    return Step(state, events) if public.playing else _score(state, events, chance)


def _score(state: HeartsState, events: tuple[Event, ...], chance: Chance) -> HeartsStep:
    ending = Ending(state.public.hand_number, state.public.taken)
    scores = tuple(map(sum, zip(state.public.scores, ending.added, strict=True)))
    public = evolve(state.public, scores=scores, taken=(0,) * PLAYERS, ending=ending)
    events += (Scored(ending, scores),)
    if public.over:
        places = by_score({seat: -scores[seat] for seat in SEATS})
        return last_step(evolve(state, public=public), events, places)
    public = evolve(public, hand_number=public.hand_number + 1, leaders=(), played=())
    return new_hand(public, chance, events)


def shares(public: Public) -> dict[Seat, float]:
    """An estimate: a lead counts for more as the hands run out."""
    if public.over:
        return {seat: float(public.scores[seat] == min(public.scores)) for seat in SEATS}
    most = max(public.taken)
    moon = (most / MOON) ** _MOON_POWER if most == sum(public.taken) else 0
    if_shot = _chances(public, [0 if taken == most else MOON for taken in public.taken])
    if_not = _chances(public, public.taken)
    return {seat: moon * if_shot[seat] + (1 - moon) * if_not[seat] for seat in SEATS}


def _chances(public: Public, added: Sequence[int]) -> list[float]:
    """Of winning, by seat, if this hand adds these points."""
    totals = [score + points for score, points in zip(public.scores, added, strict=True)]
    hands_left = max((public.target - max(totals)) / _LEADER_GAINS, 0) + 0.5
    spread = _SPREAD * sqrt(hands_left)
    weights = [exp((min(totals) - total) / spread) for total in totals]
    return [weight / sum(weights) for weight in weights]
