"""What each move makes happen."""

from attrs import evolve

from moo.gamekit.bidding.events import Called, NewRound, Raised, Rolled
from moo.gamekit.bidding.state import Claim, DiceState, DiceStep, Public, Reveal
from moo.gamekit.bidding.variant import Variant
from moo.gamekit.dice import roll
from moo.gamekit.places import last_step, one_each
from moo.gamekit.turns import next_seat, replaced
from moo.rules import Chance, Seat, State, Step


def start(seats: int, dice: int, chance: Chance) -> DiceStep:
    public = Public(tuple(range(seats)), turn=0, counts=(dice,) * seats)
    return _new_round(public, seats, chance, first=True)


def raise_to(state: DiceState, claim: Claim) -> DiceStep:
    public = state.public
    claims = (*[earlier for earlier in public.claims if earlier.seat != claim.seat], claim)
    public = evolve(public, turn=next_seat(claim.seat, public.still_in), claims=claims)
    return Step(evolve(state, public=public), (Raised(claim),))


def call(variant: Variant, state: DiceState, seat: Seat, claim: Claim, chance: Chance) -> DiceStep:
    reveal = Reveal(seat, claim, state.private)
    loser, held = reveal.loser, state.public.held
    left = variant.left_after_losing(held[loser])
    out = state.public.knocked_out if left else (loser, *state.public.knocked_out)
    public = _opened_by(loser, held | {loser: left}, reveal, out)
    called = Called(reveal, left)
    if len(public.still_in) == 1:
        cups = replaced(state.private, loser, ())
        return last_step(State(public, cups, None), (called,), one_each((public.turn, *out)))
    dealt = _new_round(public, len(state.private), chance)
    return Step(dealt.state, (called, *dealt.events))


def leave(state: DiceState, seat: Seat, chance: Chance) -> DiceStep:
    """The bids counted on the leaver's dice, so the round starts again."""
    was = state.public
    public = _opened_by(was.turn, was.held | {seat: 0}, was.reveal, was.knocked_out)
    return _new_round(public, len(state.private), chance)


def _opened_by(
    opener: Seat, held: dict[Seat, int], reveal: Reveal | None, out: tuple[Seat, ...]
) -> Public:
    """A round with no bids yet. If the opener has no dice, the next player opens instead."""
    playing = {seat: count for seat, count in held.items() if count}
    still_in = tuple(playing)
    turn = opener if opener in playing else next_seat(opener, still_in)
    return Public(still_in, turn, reveal=reveal, counts=tuple(playing.values()), knocked_out=out)


def _new_round(public: Public, seats: int, chance: Chance, *, first: bool = False) -> DiceStep:
    held = public.held
    cups = tuple(roll(held.get(seat, 0), chance) for seat in range(seats))
    round = NewRound(frozenset(public.still_in), public.turn, first)
    rolls = (Rolled(round, cup, only=seat) for seat, cup in enumerate(cups) if cup)
    return Step(State(public, cups, None), (round, *rolls))
