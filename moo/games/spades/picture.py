"""The table, as clients draw it."""

from functools import lru_cache

from moo.gamekit.drawing import Draw, shared_drawing
from moo.gamekit.english import counted
from moo.gamekit.rounds import Endings, mark_of
from moo.gamekit.tricks.picture import for_all, for_one
from moo.gamekit.tricks.state import SEATS, Hand
from moo.games.spades.display import bid_name, own_pair_first, result, side, signed
from moo.games.spades.state import PAIRS, Ending, Public, SpadesView, pair_of
from moo.rules import Listener, RoundEnd, Seat, SeatResult


@shared_drawing
def draw(watcher: SpadesView) -> Draw[Public, Hand]:
    public = watcher.public
    scores = {
        side(watcher, pair): _score(public.scores[pair], public.extras[pair]) for pair in PAIRS
    }
    extra = {
        "scores": [public.scores[pair_of(seat)] for seat in SEATS],
        "extras": [public.extras[pair_of(seat)] for seat in SEATS],
        "bids": list(public.bids),
    }
    shared = for_all(watcher, list(map(_note, public.bids, public.tricks_taken)), scores, extra)
    end = _hand_end(watcher.names, public.ending) if public.ending else None
    return lambda view: for_one(view, shared, end)


def _score(points: int, extras: int) -> str:
    return f"{signed(points)}, {counted(extras, 'extra')}" if extras else signed(points)


def _note(bid: int | None, tricks: int) -> str:
    return "" if bid is None else f"Bid {bid_name(bid)}, took {tricks}"


@lru_cache(maxsize=16)  # It is drawn again at every move of the next hand.
def _hand_end(names: tuple[str, ...], ending: Ending) -> Endings:
    def seat_result(seat: Seat) -> SeatResult:
        gain, note = ending.gains[pair_of(seat)], _note(ending.bids[seat], ending.tricks[seat])
        return SeatResult(seat, note=note, gain=gain, mark=mark_of(gain))

    def headline(viewer: Listener) -> str:
        return f"Hand {ending.hand_number}: {result(viewer, ending, own_pair_first(viewer)[0])}"

    return Endings(names, SEATS, headline, RoundEnd("", tuple(map(seat_result, SEATS))))
