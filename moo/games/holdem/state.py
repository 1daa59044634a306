"""What there is to know. Each seat's private part is its two cards.

Shared cards are drawn only when they are turned up, so there is no deck to keep secret.
"""

from functools import cached_property
from typing import Literal, TypeAlias

from attrs import frozen

from moo.gamekit.cards import Cards
from moo.games.holdem.evaluator import HandValue, value
from moo.rules import Seat, State, Step, View

Seats: TypeAlias = tuple[Seat, ...]
BySeat: TypeAlias = tuple[int, ...]

HOLE_CARDS = 2
FLOP_CARDS = 3
COMMUNITY_CARDS = 5


@frozen
class Pot:
    chips: int
    contenders: Seats  # From the button's left, which is the order of the odd chips.


@frozen
class Showdown:
    """The hands that were shown, by seat, and what they played for: the main pot first."""

    board: Cards
    hands: tuple[Cards, ...]
    pots: tuple[Pot, ...]

    @property
    def values(self) -> dict[Seat, HandValue]:
        return self._values

    @cached_property
    def _values(self) -> dict[Seat, HandValue]:  # Without the underscore, it would be saved.
        return {seat: value(hand + self.board) for seat, hand in enumerate(self.hands) if hand}

    def winners(self, pot: Pot) -> Seats:
        best = max(self.values[seat] for seat in pot.contenders)
        return tuple(seat for seat in pot.contenders if self.values[seat] == best)


@frozen
class Ending:
    """How a hand ended."""

    hand: int
    board: Cards
    staked: BySeat
    unopposed: Seat | None  # Who was left when the others folded. None after a showdown.


@frozen
class Tally:
    """What a player has lately done in one kind of spot."""

    turns: int = 0
    folds: int = 0
    raises: int = 0  # Bets and shoves too.
    shoves: int = 0


Habits: TypeAlias = tuple[Tally, ...]  # By spot.


@frozen
class Public:
    still_in: Seats
    chips: BySeat  # Not counting what is staked.
    blind: int
    double_every: int
    hand: int
    button: Seat
    turn: Seat = 0
    board: Cards = ()  # The community cards, under the name that saved games use.
    live: Seats = ()  # Dealt in, and not folded.
    staked: BySeat = ()  # In this hand, `bets` included.
    bets: BySeat = ()  # In this round of betting.
    full_raise: int = 0  # The least that a raise must add.
    acted: Seats = ()  # Since the last full bet or raise.
    raisers: Seats = ()  # Who has bet or raised in this hand, the latest last.
    showdown: Showdown | None = None  # The last there was.
    habits: tuple[Habits, ...] = ()  # By seat.
    last_hand: int = 0  # After which the most chips wins; 0 for no limit.
    knocked_out: tuple[Seats, ...] = ()  # By the hand that did it, the latest first.
    ending: Ending | None = None  # Of the hand before.

    @property
    def big_blind(self) -> int:
        return 2 * self.blind

    @property
    def pot(self) -> int:
        return sum(self.staked)


@frozen
class Move:
    """`chips` is what a call pays, or the total for the round that a bet or raise makes."""

    verb: Literal["fold", "check", "call", "bet", "raise"]
    chips: int = 0


HoldemState: TypeAlias = State[Public, Cards, None]
HoldemStep: TypeAlias = Step[Public, Cards, None]
HoldemView: TypeAlias = View[Public, Cards]
