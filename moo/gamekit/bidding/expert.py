"""The expert reads the bids, and takes the move that is least likely to lose the round."""

from functools import lru_cache

from moo.gamekit.bidding.bid import Bid
from moo.gamekit.bidding.odds import Clue, at_least, fair_chance, holding, needed, unseen
from moo.gamekit.bidding.state import DiceView
from moo.gamekit.dice import faces
from moo.gamekit.english import percent
from moo.gamekit.turns import next_seat
from moo.rules import Advice, Chance, Seat

_BIDS_READ = 2
# A raise less likely than this, with fair dice, is not worth the time it takes to weigh.
_HOPELESS = 0.001
# How often it looks for a bluff, and how much more risk it will then take for one.
_BLUFF_RATE = 0.38
_BLUFF_PRICE = 0.15
# A rival soon stops calling once a bid looks more likely than this to them.
_DOUBT = 0.5
# How far a rival is taken to believe that a bidder holds the face.
_TRUST = 0.2
# The risk of a round that goes on, as a part of an equal share: each bid tells the expert more.
_LATER = 0.8


def advise(view: DiceView, raises: list[Bid], call: str | None, chance: Chance) -> Advice:
    reading = _Reading(view)
    raises = [bid for bid in raises if fair_chance(view, bid) > _HOPELESS] or raises[:1]
    higher = [Bid(bid.count + 1, bid.face) for bid in raises if bid.count < reading.total]
    # A little noise, so that equal bids are equally likely.
    risks = {bid: reading.risk(bid) + chance.random() / 100 for bid in (*raises, *higher)}
    least = min(risks.values(), default=1)
    if call and (claim := view.public.standing):
        truth = reading.truth(claim.bid)
        if not risks or truth < min(least, 1):
            return Advice(call, _why_call(view, claim.bid, truth, forced=not risks))
    cup = view.private or ()
    bluffs = [bid for bid in risks if bid.face not in cup and risks[bid] < least + _BLUFF_PRICE]
    choices = bluffs if bluffs and chance.random() < _BLUFF_RATE else list(risks)
    bid = min(choices, key=risks.__getitem__)
    return Advice(f"bid {bid}", _why_bid(view, bid, reading.truth(bid)))


class _Reading:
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


def _why_call(view: DiceView, bid: Bid, truth: float, *, forced: bool) -> str:
    if needed(view, bid) > unseen(view):
        return f"With your dice, the bid of {bid} can't be true."
    if forced:
        return "No bid is higher."
    return f"Going by the bidding, {bid} is {percent(truth)} likely, and raising is riskier."


def _why_bid(view: DiceView, bid: Bid, truth: float) -> str:
    held = (view.private or ()).count(bid.face)
    if held >= bid.count:
        return "Your own dice make it true."
    likely = f"the bid is {percent(truth)} likely"
    if view.public.claims:
        likely += ", going by the bidding"
    if not held:
        return f"It is a bluff, as you have no {faces(bid.face)}, and {likely}."
    return f"You have {Bid(held, bid.face)}, and {likely}."
