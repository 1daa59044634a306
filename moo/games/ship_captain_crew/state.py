"""What there is to know. Nothing is hidden."""

from collections import Counter
from itertools import takewhile
from typing import Literal, TypeAlias

from attrs import frozen

from moo.gamekit.dice import Dice
from moo.rules import Seat, State, Step, View

DICE = 5
ROLLS = 3
BOARDING_ORDER = (6, 5, 4)
NO_CREW = 0  # As a cargo, below every real one.


@frozen
class Hand:
    """The dice of the player on turn. There are none before the first roll."""

    dice: Dice = ()
    rolls_left: int = ROLLS

    @property
    def aboard(self) -> Dice:
        """The dice that are set aside."""
        return tuple(takewhile(self.dice.__contains__, BOARDING_ORDER))

    @property
    def loose(self) -> Dice:
        """The dice that are not set aside."""
        return tuple(sorted((Counter(self.dice) - Counter(self.aboard)).elements()))

    @property
    def cargo(self) -> int:
        return sum(self.dice) - sum(BOARDING_ORDER) if self.aboard == BOARDING_ORDER else NO_CREW


@frozen
class TurnEnd:
    seat: Seat
    hand: Hand
    # Each seat and its cargo, if no turn came after this one in its round or roll-off.
    thrown: tuple[tuple[Seat, int], ...] = ()


@frozen
class Public:
    still_in: tuple[Seat, ...]
    rounds_to_win: int
    wins: tuple[int, ...]
    # Who has yet to finish a turn in this round or roll-off. The first is on turn.
    to_throw: tuple[Seat, ...]
    # The seat and cargo of each who has finished, in seat order.
    thrown: tuple[tuple[Seat, int], ...] = ()
    hand: Hand = Hand()
    roll_off: bool = False
    last_turn: TurnEnd | None = None

    @property
    def seats(self) -> int:
        return len(self.wins)

    @property
    def turn(self) -> Seat:
        return self.to_throw[0]

    @property
    def best_cargo(self) -> int:
        return max([cargo for _, cargo in self.thrown], default=NO_CREW)

    @property
    def leaders(self) -> tuple[Seat, ...]:
        best = self.best_cargo
        return tuple(seat for seat, cargo in self.thrown if cargo == best != NO_CREW)

    @property
    def wins_still_in(self) -> dict[Seat, int]:
        return {seat: self.wins[seat] for seat in self.still_in}


# Throwing the cargo is a roll like any other: of every die that is not aboard.
Move: TypeAlias = Literal["roll", "hold"]
ShipState: TypeAlias = State[Public, None, None]
ShipStep: TypeAlias = Step[Public, None, None]
ShipView: TypeAlias = View[Public, None]
