"""What each move makes happen."""

from attrs import evolve

from moo.gamekit import dice
from moo.gamekit.places import by_score, last_step
from moo.gamekit.points import Banked, nothing_hidden
from moo.gamekit.turns import next_seat, replaced, without
from moo.games.pig.events import Busted, Reached, Rolled
from moo.games.pig.state import BUST, PigState, PigStep, Public, TurnEnd
from moo.rules import Chance, Seat, Step


def start(seats: int, target: int) -> PigStep:
    return Step(nothing_hidden(Public(tuple(range(seats)), 0, target, scores=(0,) * seats)))


def roll(public: Public, chance: Chance) -> PigStep:
    (die,) = dice.roll(1, chance)
    if die == BUST:
        busted = evolve(
            public, die=die, last_turn=TurnEnd(public.turn, public.riding, banked=False)
        )
        return Step(_die_passed(busted), (Busted(public.turn, public.riding),))
    riding = public.riding + die
    after = evolve(public, riding=riding, die=die)
    return Step(nothing_hidden(after), (Rolled(public.turn, die, riding),))


def hold(public: Public) -> PigStep:
    seat, points = public.turn, public.riding
    score = public.scores[seat] + points
    end = TurnEnd(seat, points, banked=True)
    banked = evolve(public, scores=replaced(public.scores, seat, score), riding=0, last_turn=end)
    if public.holding_wins:
        scores = banked.scores_still_in
        return last_step(nothing_hidden(banked), (Reached(seat, points, scores),), by_score(scores))
    return Step(_die_passed(banked), (Banked(seat, points, score),))


def leave(public: Public, seat: Seat) -> PigStep:
    public = evolve(public, still_in=without(seat, public.still_in))
    if seat == public.turn:
        return Step(_die_passed(public))
    return Step(nothing_hidden(public), same_turn=True)


def _die_passed(public: Public) -> PigState:
    return nothing_hidden(evolve(public, turn=next_seat(public.turn, public.still_in), riding=0))
