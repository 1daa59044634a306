"""What each move makes happen."""

from attrs import evolve

from moo.gamekit.dice import Dice, roll
from moo.gamekit.places import by_score, last_step
from moo.gamekit.points import Finished, nothing_hidden
from moo.gamekit.turns import next_seat, replaced, without
from moo.games.farkle.events import Banked, Farkled, LastTurns, Rolled
from moo.games.farkle.scoring import DICE, left_to_roll, points
from moo.games.farkle.state import FarkleStep, Public, TurnEnd
from moo.rules import Chance, Event, Seat, Step


def start(seats: int, target: int) -> FarkleStep:
    return Step(nothing_hidden(Public(tuple(range(seats)), 0, target, scores=(0,) * seats)))


def keep_and_roll(public: Public, keep: Dice, chance: Chance) -> FarkleStep:
    seat, riding = public.turn, public.riding + points(keep)
    dice = roll(left_to_roll(public.dice, keep), chance)
    if not points(dice):
        ended = TurnEnd(seat, dice, riding, banked=False)
        return _end_turn(evolve(public, ended=ended), Farkled(seat, dice, riding))
    aside = tuple(sorted(public.aside + keep)) if len(dice) < DICE else ()
    after = evolve(public, dice=dice, aside=aside, riding=riding)
    return Step(nothing_hidden(after), (Rolled(seat, keep, dice, after.bankable),))


def bank(public: Public) -> FarkleStep:
    seat, gain = public.turn, public.bankable
    score, ended = public.scores[seat] + gain, TurnEnd(seat, public.dice, gain, banked=True)
    after = evolve(public, scores=replaced(public.scores, seat, score), ended=ended)
    if score < public.target or public.last_turns is not None:
        return _end_turn(after, Banked(seat, gain, score))
    order = tuple(sorted(public.still_in, key=lambda other: other < seat))
    return _end_turn(evolve(after, last_turns=order), Banked(seat, gain, score), LastTurns(seat))


def leave(public: Public, seat: Seat) -> FarkleStep:
    """Last turns go on, even without the player who brought them about."""
    after = evolve(public, still_in=without(seat, public.still_in))
    if seat == public.turn:
        return _end_turn(after)
    last_turns = public.last_turns and without(seat, public.last_turns)
    return Step(nothing_hidden(evolve(after, last_turns=last_turns)), same_turn=True)


def _end_turn(public: Public, *events: Event) -> FarkleStep:
    last_turns = public.last_turns and public.last_turns[1:]
    turn = next_seat(public.turn, public.still_in)
    after = evolve(public, turn=turn, dice=(), aside=(), riding=0, last_turns=last_turns)
    state = nothing_hidden(after)
    if last_turns == ():
        scores = public.scores_still_in
        return last_step(state, (*events, Finished(scores)), by_score(scores))
    return Step(state, events)
