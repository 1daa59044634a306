"""A call, as clients draw it."""

from moo.gamekit.bidding.state import Reveal
from moo.gamekit.bidding.variant import Variant
from moo.gamekit.rounds import Endings
from moo.gamekit.wording import agreeing, then_does
from moo.rules import Listener, RoundEnd, Seat, SeatResult

# Past this many, only the bidder's and the caller's are drawn: every move sends them to everyone.
MOST_CUPS = 12


def lifted_cups(variant: Variant, names: tuple[str, ...], reveal: Reveal) -> Endings:
    bidder, bid, loser = reveal.claim.seat, reveal.claim.bid, reveal.loser
    notes = {bidder: f"Bid {bid}", reveal.caller: "Called liar"}

    def result(seat: Seat) -> SeatResult:
        cup = reveal.cups[seat]
        if seat not in notes:
            return SeatResult(seat, cup)
        return SeatResult(seat, cup, note=notes[seat], mark="lost" if seat == loser else "won")

    def headline(viewer: Listener) -> str:
        call = f"{viewer.does(reveal.caller, 'call')} {viewer.whose(bidder)} {bid}"
        finds = agreeing(viewer, reveal.caller, "find")
        found = f"{reveal.found:,}" if reveal.found else "none"
        cost = "lose a die" if variant.left_after_losing(len(reveal.cups[loser])) else "are out"
        return f"{call} and {finds} {found}, so {then_does(viewer, loser, cost)}."

    seats = [seat for seat, cup in enumerate(reveal.cups) if cup]
    results = tuple(map(result, seats if len(seats) <= MOST_CUPS else sorted(notes)))
    return Endings(names, notes, headline, RoundEnd("", results, face=bid.face))
