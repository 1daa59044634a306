"""What each move makes happen."""

from attrs import evolve

from moo.gamekit.dice import Dice, roll
from moo.gamekit.places import by_score, last_step
from moo.gamekit.points import Finished, nothing_hidden
from moo.gamekit.turns import next_seat, replaced, without
from moo.games.yacht.boxes import BLANK, DICE, Box, bonus, points, total
from moo.games.yacht.events import Rolled, Scored
from moo.games.yacht.state import ROLLS, Public, TurnEnd, YachtStep
from moo.rules import Chance, Event, Seat, Step


def start(seats: int) -> YachtStep:
    return Step(nothing_hidden(Public(tuple(range(seats)), 0, (BLANK,) * seats)))


def keep_and_roll(public: Public, keep: Dice, chance: Chance) -> YachtStep:
    dice = tuple(sorted(keep + roll(DICE - len(keep), chance)))
    after = evolve(public, dice=dice, rolls_left=public.rolls_left - 1)
    return Step(nothing_hidden(after), (Rolled(public.turn, keep, dice),))


def score(public: Public, box: Box) -> YachtStep:
    seat, gain = public.turn, points(public.dice)[box]
    sheet = (*public.sheet[:box], gain, *public.sheet[box + 1 :])
    ended = TurnEnd(seat, public.dice, box)
    after = evolve(public, sheets=replaced(public.sheets, seat, sheet), ended=ended)
    earned = bonus(sheet) - bonus(public.sheet)
    return _end_turn(after, Scored(seat, box, gain, earned, total(sheet)))


def leave(public: Public, seat: Seat) -> YachtStep:
    after = evolve(public, still_in=without(seat, public.still_in))
    return _end_turn(after) if seat == public.turn else Step(nothing_hidden(after), same_turn=True)


def _end_turn(public: Public, *events: Event) -> YachtStep:
    after = evolve(public, turn=next_seat(public.turn, public.still_in), dice=(), rolls_left=ROLLS)
    if None in after.sheet:
        return Step(nothing_hidden(after), events)
    scores = after.scores
    return last_step(nothing_hidden(after), (*events, Finished(scores)), by_score(scores))
