"""The computer players, and the bids that they choose from."""

from moo.gamekit.bidding import expert, moves
from moo.gamekit.bidding.bid import Bid
from moo.gamekit.bidding.odds import deviation, fair_chance, needed, unseen
from moo.gamekit.bidding.state import DiceView
from moo.gamekit.bidding.variant import Variant
from moo.gamekit.english import percent
from moo.rules import Advice, Chance, Level

# How often a beginner who doubts a bid lacks the nerve to call it.
_TIMID = 0.3


def advise(variant: Variant, view: DiceView, level: Level, chance: Chance) -> Advice:
    claim = view.public.standing
    call = moves.call_offer(variant, claim.bid).command if claim else None
    raises = _worthwhile_raises(variant, view)
    if level == "expert":
        return expert.advise(variant, view, raises, call, chance)
    return (_easy if level == "easy" else _normal)(view, raises, call, chance)


def _worthwhile_raises(variant: Variant, view: DiceView) -> list[Bid]:
    """The least bid on each face that is worth saying.

    Everyone must listen to every bid, so a big table skips the counts that nobody would doubt,
    and then goes up in strides.
    """
    dice = unseen(view)
    least = int(dice / 6 - deviation(dice) / 2)
    extra, most = int(deviation(dice) / 4), view.public.dice_on_table
    raises = moves.smallest_raises(variant, view.public)
    return [Bid(min(max(bid.count + extra, least), most), bid.face) for bid in raises]


def _easy(view: DiceView, raises: list[Bid], call: str | None, chance: Chance) -> Advice:
    """Shows its hand by bidding its longest face, and calls by feel, whatever a raise risks."""
    usual, claim = unseen(view) / 6, view.public.standing
    if call and claim:
        doubts = needed(view, claim.bid) > usual
        if not raises or (doubts and chance.random() > _TIMID):
            return Advice(call, "That sounds like too many.")
    plausible = [bid for bid in raises if needed(view, bid) <= 1.25 * usual + 2] or raises[:1]
    bid = max(plausible, key=lambda bid: (view.private or ()).count(bid.face))
    return Advice(f"bid {bid}", "It suits your dice.")


def _normal(view: DiceView, raises: list[Bid], call: str | None, chance: Chance) -> Advice:
    """Knows the odds of fair dice, but learns nothing from the bids and never plans a bluff."""
    chances = {bid: fair_chance(view, bid) for bid in raises}
    best, claim = max(chances.values(), default=0), view.public.standing
    if call and claim:
        truth = fair_chance(view, claim.bid)
        if not raises or 1 - truth > best:
            return Advice(call, f"The bid is {percent(truth)} likely.")
    bid = chance.choice([bid for bid in raises if chances[bid] == best])
    return Advice(f"bid {bid}", f"It is {percent(best)} likely.")
