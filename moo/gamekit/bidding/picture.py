"""A view as data."""

from functools import lru_cache

from moo.gamekit.bidding import display
from moo.gamekit.bidding.state import Claim, DiceView, Reveal
from moo.rules import Picture, Seat, SeatPicture


def draw(view: DiceView) -> Picture:
    public, standing = view.public, view.public.standing
    notes = {claim.seat: f"Bid {claim.bid}" for claim in public.claims}
    held = public.held

    def place(seat: Seat) -> SeatPicture:
        if seat not in held:
            return SeatPicture(note="Out")
        if seat == view.seat:
            return SeatPicture(dice=view.private or (), note=notes.get(seat, ""))
        return SeatPicture(hidden_dice=held[seat], note=notes.get(seat, ""))

    return Picture(
        seats=tuple(map(place, range(len(view.names)))),
        dice=view.private or (),
        facts={
            "Bid": f"{standing.bid} by {view.names[standing.seat]}" if standing else "None yet",
            "Dice in play": str(public.dice_on_table),
            **({"Last call": display.found(public.reveal).rstrip(".")} if public.reveal else {}),
        },
        extra={
            "dice_on_table": public.dice_on_table,
            "bid": _claim(view.names, standing) if standing else None,
            "reveal": _reveal(view.names, public.reveal) if public.reveal else None,
        },
    )


def _claim(names: tuple[str, ...], claim: Claim) -> dict[str, object]:
    return {"count": claim.bid.count, "face": claim.bid.face, "by": names[claim.seat]}


@lru_cache(maxsize=16)  # The same for everyone at the table, who are all drawn in a row.
def _reveal(names: tuple[str, ...], reveal: Reveal) -> dict[str, object]:
    return {
        "bid": _claim(names, reveal.claim),
        "caller": names[reveal.caller],
        "found": reveal.found,
        "loser": names[reveal.loser],
        "cups": {names[seat]: list(cup) for seat, cup in enumerate(reveal.cups) if cup},
    }
