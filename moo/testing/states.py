"""What the server needs of every step, and of the state that it leads to."""

from math import isfinite

from moo.rules.match import Match
from moo.testing.chance import Scripted
from moo.testing.random_play import Turn, heard, noted


def check(turn: Turn) -> None:
    match = turn.after
    _check_seats(turn)
    if match.over:
        _check_result(match)
    else:
        _check_waiting(match)
        _check_shares(match)
        _check_saving(match)


def require(holds: object, fault: str) -> None:
    """Not `assert`, which `python -O` would skip."""
    if not holds:
        raise AssertionError(fault)


def check_repeats(turn: Turn) -> None:
    again = turn.redo(turn.before, Scripted(draw.outcome for draw in turn.draws))
    require(
        _result(again) == _result(turn.after),
        "The same step with the same luck had another result. Take all luck from chance,"
        " keep nothing on self, and make each part of the state an attrs class or plain data.",
    )


def _result(match: Match) -> object:
    lines = [heard(match, seat, "full") for seat in (None, *range(len(match.names)))]
    sounds = [event.sound for event in match.events]
    return match.state, match.winners, match.outcome, match.same_turn, lines, sounds


def _check_seats(turn: Turn) -> None:
    match = turn.after
    seats, still_in = range(len(match.names)), list(match.still_in)
    require(len(match.state.private) == len(seats), "The state needs a private part for each seat.")
    in_order = still_in == [seat for seat in seats if seat in still_in]
    require(in_order, f"still_in gave {still_in}. It must give seats, in order and once each.")
    if turn.before is not None and not match.over:
        back = set(still_in) - set(turn.before.still_in)
        require(not back, f"still_in has taken back seats that were out: {sorted(back)}.")
        stays = turn.left and turn.seat in still_in
        require(not stays, "A seat has left, but still_in has it.")


def _check_result(match: Match) -> None:
    seats = range(len(match.names))
    if match.outcome is not None:
        places = match.outcome.places
        require(
            match.is_sound,
            f"The outcome {places} must have each seat once, leavers too, and no empty group.",
        )
        together = all(match.partner_of(s) in (None, *place) for place in places for s in place)
        require(together, f"The outcome {places} must have partners in one group.")
    require(set(match.winners) <= set(seats), f"The winner {match.winner} is not a seat.")


def _check_waiting(match: Match) -> None:
    require(match.waiting_on, "The game is not over, but it waits on nobody.")
    out = set(match.waiting_on) - set(match.still_in)
    require(not out, f"The game waits on seats that are not still in: {sorted(out)}.")


def _check_shares(match: Match) -> None:
    shares = match.game.shares(match.state.public)
    require(
        set(shares) == set(match.still_in)
        and all(isfinite(weight) and weight >= 0 for weight in shares.values())
        and any(shares.values()),
        f"shares gave {shares}. Each seat still in needs a weight: finite, not negative,"
        " and not all zero.",
    )


def _check_saving(match: Match) -> None:
    with noted("The state could not be saved and loaded. Check state_type's annotations."):
        loaded = Match.load(match.game, match.names, match.save())
    if loaded.state != match.state:
        fault = "The state is not the same once saved and loaded. Check state_type's annotations."
        raise AssertionError(f"{fault}\n  {match.state}\n  {loaded.state}")
