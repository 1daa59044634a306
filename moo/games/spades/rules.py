"""Bidding, playing and scoring."""

from collections.abc import Sequence
from math import comb, sqrt, tanh

from attrs import evolve

from moo.gamekit.cards import Card, deal
from moo.gamekit.places import by_score, last_step
from moo.gamekit.tricks import rules as tricks
from moo.gamekit.tricks.state import PLAYERS, SEATS, TRICKS, Hand
from moo.gamekit.turns import replaced
from moo.games.spades.events import Bid, Contracts, NewHand, Scored, Took
from moo.games.spades.state import (
    FLOOR,
    NIL,
    PAIRS,
    Ending,
    Pair,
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
    hands = tuple(map(Hand, deal(PLAYERS, TRICKS, chance)))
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
    """An estimate: a lead counts for more as the end comes near."""
    if public.over:
        return {seat: float(public.scores[pair_of(seat)] == max(public.scores)) for seat in SEATS}
    scores = [_likely_score(public, pair) for pair in PAIRS]
    to_go = min(public.target - max(scores), 2 * (min(scores) - FLOOR))
    edge = tanh((scores[0] - scores[1]) / (_SPREAD * sqrt(max(to_go / _PAIR_GAINS, 0) + 0.5)))
    return {seat: (1 - edge if pair_of(seat) else 1 + edge) / 2 for seat in SEATS}


def _likely_score(public: Public, pair: Pair) -> float:
    """After this hand. A nil that stands counts for nothing, and an extra for half its penalty."""
    score: float = public.scores[pair]
    extras = public.extras[pair]
    if public.playing:
        contract = public.contract(pair)
        over = max(public.made(pair) - contract, 0)
        failed = sum(
            public.bids[seat] == NIL and not public.on_nil(seat) for seat in SEATS[pair::2]
        )
        penalties, extras = divmod(extras + over, _EXTRAS_PENALISED)
        score += _PER_TRICK * contract * (2 * _chance_of_making(public, pair) - 1) + over
        score -= failed * _FOR_NIL + penalties * _PENALTY
    return score - extras * _PENALTY / _EXTRAS_PENALISED / 2


def _chance_of_making(public: Public, pair: Pair) -> float:
    """1 for a bid that is made, and 0 for one out of reach. Higher bidders win more tricks."""
    left = TRICKS - sum(public.tricks_taken)
    needed = max(public.contract(pair) - public.made(pair), 0)
    each = (public.contract(pair) + 1) / (sum(map(public.contract, PAIRS)) + 2)
    return sum(
        comb(left, won) * each**won * (1 - each) ** (left - won) for won in range(needed, left + 1)
    )
