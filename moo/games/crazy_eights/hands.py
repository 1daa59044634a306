"""The start and the end of a hand."""

from attrs import evolve

from moo.gamekit.cards import ACE, DECK, Cards, draw, in_order, rank_of, suit_of
from moo.gamekit.places import by_score, last_step
from moo.gamekit.turns import next_seat, replaced
from moo.games.crazy_eights.events import Dealt, HandWon, NewHand
from moo.games.crazy_eights.state import (
    EIGHT,
    QUEEN,
    TWO,
    EightsState,
    EightsStep,
    Ending,
    Public,
    packs_for,
    points,
)
from moo.rules import Chance, Event, Seat, State, Step

# The first card is a plain one, so that nobody is skipped or must draw before anyone has played.
_FIRST_CARDS = {
    specials: tuple(card for card in DECK if rank_of(card) not in barred)
    for specials, barred in ((False, (EIGHT,)), (True, (EIGHT, TWO, QUEEN, ACE)))
}


def deal(
    target: int,
    specials: bool,
    still_in: tuple[Seat, ...],
    scores: tuple[int, ...],
    opener: Seat,
    ending: Ending | None,
    chance: Chance,
) -> EightsStep:
    each, packs = 7 if len(still_in) == 2 else 5, packs_for(len(scores))
    first = chance.choice(_FIRST_CARDS[specials])
    cards = draw(each * len(still_in), chance, (first,), decks=packs)
    held: list[Cards] = [()] * len(scores)
    for index, seat in enumerate(still_in):
        held[seat] = in_order(cards[index * each : (index + 1) * each])
    public = Public(
        still_in=still_in,
        target=target,
        scores=scores,
        specials=specials,
        hand=ending.hand + 1 if ending else 1,
        opener=opener,
        turn=opener,
        counts=tuple(map(len, held)),
        discards=(first,),
        suit=suit_of(first),
        pack=len(DECK) * packs - len(cards) - 1,
        drew_on=("",) * len(scores),
        ending=ending,
    )
    dealt = (Dealt(held[seat], only=seat) for seat in still_in)
    return Step(State(public, tuple(held), None), (NewHand(public.hand, first), *dealt))


def lowest_hand(state: EightsState) -> Seat:
    """Of equal hands, the one with fewer cards, and then the one whose turn would come first."""
    public, held = state.public, state.private
    seats = (public.after(public.turn, steps) for steps in range(len(public.still_in)))
    return min(seats, key=lambda seat: (points(held[seat]), len(held[seat])))


def finish(
    state: EightsState, winner: Seat, events: tuple[Event, ...], chance: Chance
) -> EightsStep:
    """Score the hand, and deal the next unless that wins the game."""
    was = state.public
    ending = Ending(was.hand, winner, state.private)
    scores = replaced(was.scores, winner, was.scores[winner] + ending.gain)
    public = evolve(was, scores=scores, ending=ending)
    events = (*events, HandWon(ending, public.scores_still_in))
    if public.over:
        return last_step(evolve(state, public=public), events, by_score(public.scores_still_in))
    opener = next_seat(was.opener, was.still_in)
    step = deal(was.target, was.specials, was.still_in, scores, opener, ending, chance)
    return Step(step.state, (*events, *step.events))
