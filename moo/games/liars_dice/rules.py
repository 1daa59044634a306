"""Which bids are legal, and what each move makes happen."""

from attrs import evolve

from moo.games.liars_dice.events import Called, NewRound, Raised, Rolled
from moo.games.liars_dice.state import DICE_EACH, Claim, DiceState, DiceStep, Public, Reveal
from moo.rules import Chance, Seat, State, Step
from moo.rules.bids import Bid
from moo.rules.dice import FACES, roll
from moo.rules.turns import next_seat, replaced, without


def value(bid: Bid) -> int:
    return bid.count * bid.face


def to_beat(public: Public) -> int:
    return value(public.standing.bid) if public.standing else 0


def legal_counts(public: Public, face: int) -> range:
    """How many of a face may be bid now. This alone decides what is legal."""
    return range(to_beat(public) // face + 1, public.dice_on_table + 1)


def smallest_raises(public: Public) -> list[Bid]:
    """The least bid on each face that has one: by value, and on a tie the lowest count first."""
    bids = [Bid(counts[0], face) for face in FACES if (counts := legal_counts(public, face))]
    return sorted(bids, key=lambda bid: (value(bid), bid.count))


def start(seats: int, chance: Chance) -> DiceStep:
    return _new_round(Public(tuple(range(seats)), turn=0), seats, chance, first=True)


def raise_to(state: DiceState, seat: Seat, bid: Bid) -> DiceStep:
    public, claim = state.public, Claim(seat, bid)
    claims = (*[earlier for earlier in public.claims if earlier.seat != seat], claim)
    public = evolve(public, turn=next_seat(seat, public.still_in), claims=claims)
    return Step(evolve(state, public=public), (Raised(claim),))


def call(state: DiceState, seat: Seat, claim: Claim, chance: Chance) -> DiceStep:
    reveal = Reveal(seat, claim, state.private)
    still_in = without(reveal.loser, state.public.still_in)
    public = Public(still_in, next_seat(reveal.loser, still_in), reveal=reveal)
    if len(still_in) == 1:
        cups = replaced(state.private, reveal.loser, ())
        return Step(State(public, cups, None), (Called(reveal),), winner=still_in[0])
    dealt = _new_round(public, len(state.private), chance)
    return Step(dealt.state, (Called(reveal), *dealt.events))


def leave(state: DiceState, seat: Seat, chance: Chance) -> DiceStep:
    """The bids counted on the leaver's dice, so the round starts again."""
    public = state.public
    still_in = without(seat, public.still_in)
    turn = next_seat(seat, still_in) if public.turn == seat else public.turn
    return _new_round(Public(still_in, turn, reveal=public.reveal), len(state.private), chance)


def _new_round(public: Public, seats: int, chance: Chance, *, first: bool = False) -> DiceStep:
    playing = frozenset(public.still_in)
    cups = tuple(roll(DICE_EACH if seat in playing else 0, chance) for seat in range(seats))
    round = NewRound(playing, public.turn, first)
    rolls = (Rolled(round, cups[seat], only=seat) for seat in public.still_in)
    return Step(State(public, cups, None), (round, *rolls))
