"""What the whole table has seen each player do, counted for the computer players."""

from enum import IntEnum

from moo.gamekit.turns import replaced
from moo.games.holdem import betting
from moo.games.holdem.state import Habits, Move, Public, Tally
from moo.rules import Seat

# Counts are halved when they get here, so a player who changes their ways is soon noticed.
MEMORY = 32
# Before the flop the blinds make the pot small, so this is well above an ordinary raise.
SHOVE_POTS = 2


class Spot(IntEnum):
    UNRAISED = 0  # Before the flop.
    RAISED = 1
    UNBET = 2  # After it.
    BET = 3


def unknown(seats: int) -> tuple[Habits, ...]:
    return ((Tally(),) * len(Spot),) * seats


def spot_of(public: Public) -> Spot:
    if public.board:
        return Spot.BET if any(public.bets) else Spot.UNBET
    return Spot.RAISED if public.raisers else Spot.UNRAISED


def is_shove(added: int, pot: int) -> bool:
    """Whether a raise dwarfs the pot that there would have been after a call."""
    return added > SHOVE_POTS * pot


def after_move(public: Public, seat: Seat, move: Move) -> tuple[Habits, ...]:
    spot, habits = spot_of(public), public.habits[seat]
    seen = habits[spot]
    raised = move.verb in ("bet", "raise")
    shoved = raised and is_shove(
        move.chips - betting.to_match(public, seat), public.pot + betting.to_call(public, seat)
    )
    fade = 2 if seen.turns == MEMORY else 1
    tally = Tally(
        seen.turns // fade + 1,
        seen.folds // fade + (move.verb == "fold"),
        seen.raises // fade + raised,
        seen.shoves // fade + shoved,
    )
    return replaced(public.habits, seat, replaced(habits, spot, tally))
