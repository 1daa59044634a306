"""The rules in which one bidding game differs from another."""

from abc import ABC, abstractmethod
from pathlib import Path

from moo.gamekit.bidding.bid import Bid
from moo.gamekit.bidding.state import DiceView
from moo.rules import Options


class Variant(ABC):
    # Anyone but the bidder may call. A call can then cross with a raise, so menus name the bid.
    calls_out_of_turn: bool
    strategy: Path  # The expert's table for two players.

    @abstractmethod
    def starting_dice(self, options: Options) -> int:
        """How many dice each player begins with."""

    @abstractmethod
    def rank(self, count: int, face: int) -> int:
        """A raise must rank above the standing bid. More of a face always ranks higher."""

    @abstractmethod
    def too_low(self, bid: Bid, standing: Bid) -> str:
        """A sentence that says why a bid is no raise."""

    @abstractmethod
    def left_after_losing(self, dice: int) -> int:
        """How many of their dice the loser of a call keeps. With none, they are out."""

    @abstractmethod
    def scores(self, view: DiceView) -> str:
        """Who is still in, and with how many dice."""
