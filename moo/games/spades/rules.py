"""Bidding, playing and scoring."""

from collections.abc import Sequence
from math import sqrt, tanh

from attrs import evolve

from moo.gamekit.cards import Card
from moo.gamekit.places import by_score, last_step
from moo.gamekit.tricks import rules as tricks
from moo.gamekit.tricks.state import PLAYERS, SEATS, Hand
from moo.gamekit.turns import replaced
from moo.games.spades.events import Bid, Contracts, NewHand, Scored, Took
from moo.games.spades.state import (
    FLOOR,
    NIL,
    PAIRS,
    Ending,
    Public,
    SpadesState,
    SpadesStep,
    pair_of,
)
from moo.rules import Chance, Event, Seat, State, Step

_PER_TRICK = 10
_FOR_NIL = 100
_EXTRAS_PENALISED = 10
_PENALTY = 100
_PAIR_GAINS = 50  # About what a score moves by in a hand.
_SPREAD = 80  # A lead of this many points, with one hand left, wins about 7 games in 8.


def new_hand(public: Public, chance: Chance, events: tuple[Event, ...] = ()) -> SpadesStep:
    hands = tuple(map(Hand, tricks.deal(chance)))
    return Step(State(public, hands, None), (*events, NewHand(public.hand_number)))


def bid(state: SpadesState, seat: Seat, count: int) -> SpadesStep:
    public = evolve(state.public, bids=replaced(state.public.bids, seat, count))
    if None in public.bids:
        return Step(evolve(state, public=public), (Bid(seat, count, last=False),))
    public = evolve(public, leaders=(public.opener,))
    return Step(evolve(state, public=public), (Bid(seat, count, last=True), Contracts(public)))


def play(state: SpadesState, seat: Seat, card: Card, chance: Chance) -> SpadesStep:
    state, events = tricks.play(state, seat, card)
    public, trick = state.public, state.public.last_trick
    if trick is None or len(public.played) % PLAYERS:
        return Step(state, events)
    events += (Took(trick, public),)
    return Step(state, events) if public.playing else _score(state, events, chance)


def pair_score(bids: Sequence[int], taken: Sequence[int], extras: int) -> tuple[int, int, int]:
    """What a pair gains in all, the penalty that is part of it, and the extras carried on."""
    over = sum(taken) - sum(bids)
    gain = _PER_TRICK * sum(bids) + over if over >= 0 else -_PER_TRICK * sum(bids)
    for count, won in zip(bids, taken, strict=True):
        if count == NIL:
            gain += -_FOR_NIL if won else _FOR_NIL
    times, extras = divmod(extras + max(over, 0), _EXTRAS_PENALISED)
    return gain - times * _PENALTY, times * _PENALTY, extras


def _score(state: SpadesState, events: tuple[Event, ...], chance: Chance) -> SpadesStep:
    public = state.public
    bids, taken = tuple(count or NIL for count in public.bids), public.tricks_taken
    results = (pair_score(bids[pair::2], taken[pair::2], public.extras[pair]) for pair in PAIRS)
    gains, penalties, extras = zip(*results, strict=True)
    ending = Ending(public.hand_number, bids, taken, gains, penalties)
    scores = tuple(public.scores[pair] + gains[pair] for pair in PAIRS)
    public = evolve(public, scores=scores, extras=extras, ending=ending)
    events += (Scored(ending, scores),)
    if public.over:
        places = by_score({seat: scores[pair_of(seat)] for seat in SEATS})
        return last_step(evolve(state, public=public), events, places)
    public = evolve(
        public, hand_number=public.hand_number + 1, leaders=(), played=(), bids=(None,) * PLAYERS
    )
    return new_hand(public, chance, events)


def shares(public: Public) -> dict[Seat, float]:
    """An estimate from the finished hands: a lead counts for more as the end comes near."""
    scores = public.scores
    if public.over:
        return {seat: float(scores[pair_of(seat)] == max(scores)) for seat in SEATS}
    to_go = min(public.target - max(scores), 2 * (min(scores) - FLOOR))
    owed = [extras * _PENALTY / _EXTRAS_PENALISED / 2 for extras in public.extras]
    lead = scores[0] - owed[0] - scores[1] + owed[1]
    edge = tanh(lead / (_SPREAD * sqrt(max(to_go / _PAIR_GAINS, 0) + 0.5)))
    return {seat: (1 - edge if pair_of(seat) else 1 + edge) / 2 for seat in SEATS}
