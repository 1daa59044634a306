"""What one seat is shown: its turn line, the lines of `status`, and the picture for clients."""

from functools import lru_cache

from msgspec.structs import replace

from moo.gamekit.bidding.bid import Bid
from moo.gamekit.bidding.round_end import lifted_cups
from moo.gamekit.bidding.state import Claim, DiceView, Public, Reveal
from moo.gamekit.bidding.variant import Variant
from moo.gamekit.dice import Dice, faces, spoken_dice
from moo.gamekit.drawing import Draw
from moo.gamekit.english import counted
from moo.gamekit.rounds import Endings
from moo.gamekit.turns import replaced
from moo.gamekit.wording import who
from moo.rules import Listener, Picture, Seat, SeatPicture

# Past this many players, names and cups are not read out unasked.
MOST_NAMED = 6


def own_dice(dice: Dice) -> str:
    # Alone, `You have 3.` sounds like a count of dice.
    return f"You have {'a ' if len(dice) == 1 else ''}{spoken_dice(dice)}."


def claimed(listener: Listener, claim: Claim) -> str:
    """`Bo bid 4 fives.`"""
    return f"{who(listener, claim.seat)} bid {claim.bid}."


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
        f"{who(listener, seat)} had {spoken_dice(cup)}."
        for seat, cup in enumerate(reveal.cups)
        if cup
    )


def total(public: Public) -> str:
    return f"There are {public.dice_on_table:,} dice in play."


def prompt(view: DiceView, *, with_total: bool) -> str:
    public, dice = view.public, own_dice(view.private or ())
    if public.standing is None:
        return f"Open the bidding, with {counted(public.dice_on_table, 'die')} in play. {dice}"
    line = f"{claimed(view, public.standing)} {dice}"
    return f"{line} {total(public)}" if with_total else line


def facts(view: DiceView, scores: str) -> dict[str, str]:
    public = view.public
    lines = {"dice": own_dice(view.private)} if view.private else {}
    lines["bid"] = claimed(view, public.standing) if public.standing else "Nobody has bid yet."
    lines["scores"] = scores
    if reveal := public.reveal:
        lines["cups"] = f"Last call: {claimed(view, reveal.claim)} {cups(view, reveal)}"
    return lines


def draw(variant: Variant, watcher: DiceView) -> Draw[Public, Dice]:
    """For `shared_drawing`."""
    public, names, standing = watcher.public, watcher.names, watcher.public.standing
    notes = {claim.seat: f"Bid {claim.bid}" for claim in public.claims}
    held, in_play = public.held, public.dice_on_table
    end, reveal = _last_call(variant, names, public.reveal) if public.reveal else (None, None)

    def place(seat: Seat) -> SeatPicture:
        if seat not in held:
            return SeatPicture(note="Out")
        return SeatPicture(hidden_dice=held[seat], note=notes.get(seat, ""))

    shared = Picture(
        seats=tuple(map(place, range(len(names)))),
        facts={
            "Bid": f"{standing.bid} by {names[standing.seat]}" if standing else "None yet",
            "Dice in play": str(in_play),
        },
        extra={
            "dice_on_table": in_play,
            "bid": _claim(names, standing) if standing else None,
            "reveal": reveal,
        },
    )

    def own(view: DiceView) -> Picture:
        seat, seats, dice = view.seat, shared.seats, view.private or ()
        if seat is not None and seat in held:
            seats = replaced(seats, seat, SeatPicture(dice, note=seats[seat].note))
        return replace(shared, seats=seats, dice=dice, round_end=end and end.seen_by(view))

    return own


def _claim(names: tuple[str, ...], claim: Claim) -> dict[str, object]:
    return {"count": claim.bid.count, "face": claim.bid.face, "by": names[claim.seat]}


@lru_cache(maxsize=16)  # It is drawn again at every move of the next round.
def _last_call(
    variant: Variant, names: tuple[str, ...], reveal: Reveal
) -> tuple[Endings, dict[str, object]]:
    """To be drawn, and for scripts."""
    return lifted_cups(variant, names, reveal), {
        "bid": _claim(names, reveal.claim),
        "caller": names[reveal.caller],
        "found": reveal.found,
        "loser": names[reveal.loser],
        "cups": {names[seat]: list(cup) for seat, cup in enumerate(reveal.cups) if cup},
    }
