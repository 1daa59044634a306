"""How the expert reads the bids at a table of three or more."""

from functools import lru_cache

from moo.gamekit.bidding.bid import Bid
from moo.gamekit.bidding.odds import Clue, at_least, holding, needed, unseen
from moo.gamekit.bidding.state import DiceView
from moo.gamekit.turns import next_seat
from moo.rules import Seat

_BIDS_READ = 2
# A rival soon stops calling once a bid looks more likely than this to them.
_DOUBT = 0.5
# How far a rival is taken to believe that a bidder holds the face.
_TRUST = 0.2
# The risk of a round that goes on, as a part of an equal share: each bid tells the expert more.
_LATER = 0.8


class Reading:
    """The table as the seat on turn sees it, given the latest bids of the others."""

    def __init__(self, view: DiceView) -> None:
        public = view.public
        self.view = view
        self.held = public.held
        self.total = public.dice_on_table
        self.unseen = unseen(view)
        self.next = next_seat(public.turn, public.still_in)
        latest = public.claims[-_BIDS_READ:]
        self.named = {claim.seat: claim.bid.face for claim in latest if claim.seat != view.seat}

    def truth(self, bid: Bid) -> float:
        return at_least(needed(self.view, bid), self.unseen, self._clues(bid.face))

    def risk(self, bid: Bid) -> float:
        """The chance of losing the round after this bid, over what the next player may hold."""
        size, named = self.held[self.next], self.named.get(self.next)
        need, clues = needed(self.view, bid), self._clues(bid.face, without=self.next)
        own, later = self.total - self.unseen, _LATER / len(self.held)
        risk = 0.0
        for held, share in enumerate(holding(size, None if named is None else named == bid.face)):
            called = _call_chance(bid.count - held, self.total - size, own)
            false = 1 - at_least(need - held, self.unseen - size, clues)
            risk += share * (called * false + (1 - called) * later)
        return risk

    def _clues(self, face: int, without: Seat | None = None) -> tuple[Clue, ...]:
        return tuple(
            (self.held[seat], named == face)
            for seat, named in self.named.items()
            if seat != without
        )


@lru_cache(maxsize=1024)
def _call_chance(need: int, dice: int, bidders_dice: int) -> float:
    """How likely a rival is to call, who needs this many from dice that they can't see."""
    believed = at_least(need, dice, ((bidders_dice, True),))
    looks_true = _TRUST * believed + (1 - _TRUST) * at_least(need, dice)
    return (1 - looks_true) / (1 + (looks_true / _DOUBT) ** 4)
