"""The expert mixes its moves, and how many it bids never depends on what it holds."""

from collections.abc import Mapping
from math import exp
from typing import TypeAlias

from moo.gamekit.bidding.bid import Bid
from moo.gamekit.bidding.odds import fair_chance, needed, unseen
from moo.gamekit.bidding.reading import Reading
from moo.gamekit.bidding.state import DiceView
from moo.gamekit.bidding.strategy import CALL, Duel
from moo.gamekit.bidding.variant import Variant
from moo.gamekit.dice import faces
from moo.gamekit.english import percent
from moo.gamekit.mixing import by_weight
from moo.rules import Advice, Chance

Mix: TypeAlias = Mapping[Bid | None, float]  # A weight for each bid, and under None, for a call.

# At a larger table, a bid that is this much riskier than another is made a third as often.
_LEEWAY = 0.05
_USUALLY, _UNLIKELY = 0.9, 0.15


def advise(
    variant: Variant, view: DiceView, raises: list[Bid], call: str | None, chance: Chance
) -> Advice:
    mix = _for_two(variant, view) if len(view.public.still_in) == 2 else _for_more(view, raises)
    if bid := by_weight(mix, chance):
        return Advice(f"bid {bid}", _why_bid(view, bid))
    assert call
    return Advice(call, _why_call(view, mix[None] / sum(mix.values()), forced=not raises))


def _for_two(variant: Variant, view: DiceView) -> Mix:
    cup, public = view.private or (), view.public
    duel = Duel(variant, len(cup), unseen(view))
    named = next((claim.bid.face for claim in public.claims if claim.seat == view.seat), 0)
    return {
        None if move == CALL else bid: by_held[cup.count(bid.face)]
        for move, (bid, by_held) in duel.weights(public.standing_bid, named).items()
    }


def _for_more(view: DiceView, raises: list[Bid]) -> Mix:
    """It calls if that is less likely to lose the round than any bid."""
    reading, standing = Reading(view), view.public.standing_bid
    risks = {bid: reading.risk(bid) for bid in raises}
    if standing and (not risks or reading.truth(standing) < min(risks.values())):
        return {None: 1}
    return {bid: exp(-risk / _LEEWAY) for bid, risk in risks.items()}


def _why_call(view: DiceView, how_often: float, *, forced: bool) -> str:
    bid = view.public.claims[-1].bid
    if needed(view, bid) > unseen(view):
        return f"With your dice, the bid of {bid} can't be true."
    if forced:
        return "No bid is higher."
    needs = f"The bid needs {needed(view, bid):,} from the dice you can't see"
    if how_often > _USUALLY:
        return f"{needs}, and raising is riskier."
    return f"{needs}, and you must call it sometimes or bluffs would pay."


def _why_bid(view: DiceView, bid: Bid) -> str:
    held = (view.private or ()).count(bid.face)
    if held >= bid.count:
        return "Your own dice make it true."
    have = Bid(held, bid.face) if held else f"no {faces(bid.face)}"
    chance = fair_chance(view, bid)
    named = (claim.bid.face for claim in view.public.claims if claim.seat != view.seat)
    if chance and bid.face in named:
        return f"You have {have}, and the bidding suggests that others have some."
    if not held:
        return f"It is a bluff, as you have {have}, and it keeps your dice hard to read."
    if chance < _UNLIKELY:
        return f"It is a bluff, as you have just {have}, but nobody else knows that."
    return f"You have {have}, and fair dice make the bid {percent(chance)} likely."
