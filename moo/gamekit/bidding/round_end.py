"""A call, as clients draw it."""

from moo.gamekit.bidding.state import Reveal
from moo.gamekit.bidding.variant import Variant
from moo.rules import RoundEnd, Seat, SeatResult

# Past this many, only the bidder's and the caller's are drawn: every move sends them to everyone.
MOST_CUPS = 12


def lifted_cups(variant: Variant, names: tuple[str, ...], reveal: Reveal) -> RoundEnd:
    bidder, bid, loser = reveal.claim.seat, reveal.claim.bid, reveal.loser
    notes = {bidder: f"Bid {bid}", reveal.caller: "Called liar"}

    def result(seat: Seat) -> SeatResult:
        cup = reveal.cups[seat]
        if seat not in notes:
            return SeatResult(seat, cup)
        return SeatResult(seat, cup, note=notes[seat], mark="lost" if seat == loser else "won")

    seats = [seat for seat, cup in enumerate(reveal.cups) if cup]
    call = f"{names[reveal.caller]} calls {names[bidder]}'s {bid}"
    found = f"{reveal.found:,}" if reveal.found else "none"
    cost = "loses a die" if variant.left_after_losing(len(reveal.cups[loser])) else "is out"
    return RoundEnd(
        f"{call} and finds {found}, so {names[loser]} {cost}.",
        tuple(map(result, seats if len(seats) <= MOST_CUPS else sorted(notes))),
        face=bid.face,
    )
