"""What each move makes happen."""

from attrs import evolve

from moo.gamekit import dice
from moo.gamekit.places import by_score, last_step
from moo.gamekit.points import nothing_hidden
from moo.gamekit.turns import replaced, without
from moo.games.ship_captain_crew.events import (
    GameWon,
    Held,
    LeadLost,
    NewRound,
    NoCrews,
    Rolled,
    RoundWon,
    Tied,
)
from moo.games.ship_captain_crew.state import DICE, Hand, Public, ShipState, ShipStep, TurnEnd
from moo.rules import Chance, Event, Seat, Step


def start(seats: int, rounds_to_win: int) -> ShipStep:
    everyone = tuple(range(seats))
    public = Public(everyone, rounds_to_win, wins=(0,) * seats, to_throw=everyone)
    return Step(nothing_hidden(public), (NewRound(),))


def roll(public: Public, chance: Chance) -> ShipStep:
    aboard = public.hand.aboard
    fresh = dice.roll(DICE - len(aboard), chance)
    hand = Hand(aboard + fresh, public.hand.rolls_left - 1)
    rolled = Rolled(public.turn, fresh, hand)
    if hand.rolls_left:
        return Step(nothing_hidden(evolve(public, hand=hand)), (rolled,))
    return _end_turn(public, hand, rolled)


def hold(public: Public) -> ShipStep:
    return _end_turn(public, public.hand, Held(public.turn, public.hand.cargo))


def leave(public: Public, seat: Seat) -> ShipStep:
    """The leaver's cargo goes with them, and the round or roll-off carries on."""
    after = evolve(
        public,
        still_in=without(seat, public.still_in),
        to_throw=without(seat, public.to_throw),
        thrown=tuple((other, cargo) for other, cargo in public.thrown if other != seat),
    )
    if seat == public.turn:
        return _move_on(evolve(after, hand=Hand()))
    events = (LeadLost(after.best_cargo),) if public.leaders == (seat,) else ()
    return Step(nothing_hidden(after), events, same_turn=True)


def _end_turn(public: Public, hand: Hand, how: Event) -> ShipStep:
    thrown, end = (*public.thrown, (public.turn, hand.cargo)), TurnEnd(public.turn, hand)
    after = evolve(public, to_throw=public.to_throw[1:], thrown=thrown, hand=Hand(), last_turn=end)
    return _move_on(after, how)


def _move_on(public: Public, *events: Event) -> ShipStep:
    """To the next player, or after the last to the result of the round."""
    if public.to_throw:
        return Step(nothing_hidden(public), events)
    if public.last_turn and public.thrown:
        public = evolve(public, last_turn=evolve(public.last_turn, thrown=public.thrown))
    leaders, cargo = public.leaders, public.best_cargo
    if not leaders:
        return Step(_new_round(public), (*events, NoCrews(), NewRound(again=True)))
    if len(leaders) > 1:
        roll_off = evolve(public, to_throw=leaders, thrown=(), roll_off=True)
        return Step(nothing_hidden(roll_off), (*events, Tied(leaders, cargo)))
    (seat,) = leaders
    public = evolve(public, wins=replaced(public.wins, seat, public.wins[seat] + 1))
    if needed := public.rounds_to_win - public.wins[seat]:
        return Step(_new_round(public), (*events, RoundWon(seat, cargo, needed), NewRound()))
    wins = public.wins_still_in
    return last_step(nothing_hidden(public), (*events, GameWon(seat, cargo, wins)), by_score(wins))


def _new_round(public: Public) -> ShipState:
    return nothing_hidden(evolve(public, to_throw=public.still_in, thrown=(), roll_off=False))
