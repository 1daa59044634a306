"""What there is to know. Each seat's private part is its dice, and nothing is secret from all."""

from functools import cached_property
from typing import TypeAlias

from attrs import frozen

from moo.gamekit.bidding.bid import Bid
from moo.gamekit.dice import Dice
from moo.rules import Seat, State, Step, View

USUAL_DICE = 5


@frozen
class Claim:
    seat: Seat
    bid: Bid


@frozen
class Reveal:
    """A call, and what was under the cups. A seat that was already out has an empty one."""

    caller: Seat
    claim: Claim
    cups: tuple[Dice, ...]

    @property
    def found(self) -> int:
        return self._found

    @cached_property
    def _found(self) -> int:  # Without the underscore, it would be saved with the state.
        return sum(cup.count(self.claim.bid.face) for cup in self.cups)

    @property
    def loser(self) -> Seat:
        return self.caller if self.found >= self.claim.bid.count else self.claim.seat


@frozen
class Public:
    still_in: tuple[Seat, ...]
    turn: Seat
    counts: tuple[int, ...]  # How many dice each of `still_in` has.
    # Each seat's latest bid of this round, oldest first, so a long round cannot swell the state.
    claims: tuple[Claim, ...] = ()
    reveal: Reveal | None = None
    knocked_out: tuple[Seat, ...] = ()  # The latest first. Those who left are not among them.

    @property
    def held(self) -> dict[Seat, int]:
        return dict(zip(self.still_in, self.counts, strict=True))

    @property
    def standing(self) -> Claim | None:
        return self.claims[-1] if self.claims else None

    @property
    def standing_bid(self) -> Bid | None:
        return self.claims[-1].bid if self.claims else None

    @property
    def dice_on_table(self) -> int:
        return sum(self.counts)


@frozen
class Call:
    """Calling the last bidder a liar."""

    claim: Claim


Move: TypeAlias = Bid | Call
DiceState: TypeAlias = State[Public, Dice, None]
DiceStep: TypeAlias = Step[Public, Dice, None]
DiceView: TypeAlias = View[Public, Dice]
