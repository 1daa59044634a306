"""The sentences that events, the turn line and `status` are made of."""

from moo.games.liars_dice.state import Claim, DiceView, Reveal
from moo.rules import Listener
from moo.rules.bids import Bid, faces
from moo.rules.dice import Dice, spoken
from moo.text.english import counted, summarised

# Past this many players, names and cups are not read out unasked.
MOST_NAMED = 6


def own_dice(dice: Dice) -> str:
    return f"You have {spoken(dice)}."


def claimed(listener: Listener, claim: Claim) -> str:
    """`Bo bid 4 fives.`"""
    who = "You" if claim.seat == listener.seat else listener.names[claim.seat]
    return f"{who} bid {claim.bid}."


def found(reveal: Reveal) -> str:
    """`Only 3 fives.`"""
    bid, count = reveal.claim.bid, reveal.found
    if count == 0:
        return f"No {faces(bid.face)}."
    if count < bid.count:
        return f"Only {Bid(count, bid.face)}."
    return f"There {'is' if count == 1 else 'are'} {Bid(count, bid.face)}."


def cups(listener: Listener, reveal: Reveal) -> str:
    return " ".join(
        f"{'You' if seat == listener.seat else listener.names[seat]} had {spoken(cup)}."
        for seat, cup in enumerate(reveal.cups)
        if cup
    )


def prompt(view: DiceView) -> str:
    public, dice = view.public, own_dice(view.private or ())
    on_table = counted(public.dice_on_table, "die")
    if public.standing is None:
        return f"Open the bidding, with {on_table} in play. {dice}"
    line = f"{claimed(view, public.standing)} {dice}"
    return f"{line} There are {on_table} in play." if view.verbosity == "full" else line


def facts(view: DiceView) -> dict[str, str]:
    public = view.public
    names = summarised(map(view.name, public.still_in), len(public.still_in), MOST_NAMED)
    lines = {"dice": own_dice(view.private)} if view.private else {}
    lines["bid"] = claimed(view, public.standing) if public.standing else "Nobody has bid yet."
    lines["scores"] = f"Still in: {names}, with {counted(public.dice_on_table, 'die')} in play."
    if reveal := public.reveal:
        lines["cups"] = f"Last call: {claimed(view, reveal.claim)} {cups(view, reveal)}"
    return lines
