"""What there is to know. A seat's private part is its bet; the dealer's hole card is secret."""

from typing import Literal, TypeAlias

from attrs import frozen

from moo.gamekit.cards import Cards
from moo.gamekit.casino.state import CasinoRounds
from moo.games.blackjack.hands import gain
from moo.rules import Seat, State, Step, View

ROUND = "round"


@frozen
class Layout:
    """The cards and bets that lie face up. A seat that is not in the round has neither."""

    bets: tuple[int, ...]
    hands: tuple[Cards, ...]
    dealer: Cards

    @property
    def seats(self) -> list[Seat]:
        return [seat for seat, hand in enumerate(self.hands) if hand]

    @property
    def gains(self) -> dict[Seat, int]:
        """Once the dealer has played."""
        return {seat: gain(self.bets[seat], self.hands[seat], self.dealer) for seat in self.seats}


@frozen
class Public:
    house: CasinoRounds
    layout: Layout | None = None  # None while players are betting, and so is the turn.
    turn: Seat | None = None
    last: Layout | None = None  # The round before, as it ended.


Action: TypeAlias = Literal["hit", "stand", "double"]
Move: TypeAlias = int | Action  # A number is a bet.
BlackjackState: TypeAlias = State[Public, int, Cards]
BlackjackStep: TypeAlias = Step[Public, int, Cards]
BlackjackView: TypeAlias = View[Public, int]
