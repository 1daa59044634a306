"""What each move makes happen."""

from attrs import evolve

from moo.gamekit.dice import roll
from moo.gamekit.places import last_step, one_each
from moo.gamekit.turns import next_seat, replaced
from moo.games.mia.events import Announced, Began, Believed, NewRound, RoundLost, Survived
from moo.games.mia.state import Claim, MiaState, MiaStep, Outcome, Public
from moo.games.mia.values import Value, value_of
from moo.rules import Chance, Seat, State, Step


def start(seats: int, lives: int, chance: Chance) -> MiaStep:
    return Step(_with_fresh_roll(Public((lives,) * seats, turn=0), chance), (Began(lives),))


def announce(state: MiaState, seat: Seat, value: Value) -> MiaStep:
    public, claim = state.public, Claim(seat, value)
    turn = next_seat(seat, public.still_in)
    public = evolve(public, turn=turn, answering=True, claims=(*public.claims, claim))
    return Step(State(public, state.private, None), (Announced(claim),))


def believe(state: MiaState, seat: Seat, chance: Chance) -> MiaStep:
    public = evolve(state.public, answering=False)
    return Step(_with_fresh_roll(public, chance), (Believed(seat, public.claims[-1]),))


def call(state: MiaState, seat: Seat, chance: Chance) -> MiaStep:
    claim = state.public.claims[-1]
    return _end_round(state, Outcome(claim, seat, value_of(state.private[claim.seat])), chance)


def concede(state: MiaState, seat: Seat, chance: Chance) -> MiaStep:
    return _end_round(state, Outcome(state.public.claims[-1], seat, rolled=None), chance)


def leave(state: MiaState, seat: Seat, chance: Chance) -> MiaStep:
    """Only the two players at the cup matter to a round."""
    public = evolve(state.public, lives=replaced(state.public.lives, seat, 0))
    if seat not in (public.holder, public.turn):
        return Step(evolve(state, public=public), same_turn=True)
    public = _opened_by(public.holder, public)
    return Step(_with_fresh_roll(public, chance), (NewRound(public.turn),))


def _end_round(state: MiaState, outcome: Outcome, chance: Chance) -> MiaStep:
    loser, lives = outcome.loser, state.public.lives
    left = max(lives[loser] - outcome.penalty, 0)
    out = state.public.knocked_out if left else (loser, *state.public.knocked_out)
    public = evolve(state.public, lives=replaced(lives, loser, left), last_round=outcome)
    public = _opened_by(loser, evolve(public, knocked_out=out, loser_lives=left))
    lost = RoundLost(outcome, left)
    if len(public.still_in) == 1:
        ended: MiaState = State(public, ((),) * len(lives), None)
        return last_step(ended, (lost, Survived(public.turn)), one_each((public.turn, *out)))
    return Step(_with_fresh_roll(public, chance), (lost, NewRound(public.turn)))


def _opened_by(opener: Seat, public: Public) -> Public:
    """A round with no claims yet. If the opener is gone, the next player opens instead."""
    turn = opener if public.lives[opener] else next_seat(opener, public.still_in)
    return evolve(public, turn=turn, answering=False, claims=())


def _with_fresh_roll(public: Public, chance: Chance) -> MiaState:
    """The seat on turn takes the cup, and whatever was under it is gone unseen."""
    return State(public, replaced(((),) * len(public.lives), public.turn, roll(2, chance)), None)
