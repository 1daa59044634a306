"""The table, as clients draw it."""

from functools import lru_cache, partial

from moo.gamekit.drawing import Draw, shared_drawing
from moo.gamekit.english import counted
from moo.gamekit.rounds import Endings
from moo.gamekit.tricks.picture import for_all, for_one
from moo.gamekit.tricks.state import SEATS
from moo.games.hearts.display import hand_result
from moo.games.hearts.state import Ending, HeartsView, Holding, Public
from moo.rules import RoundEnd, Seat, SeatResult

_DIRECTIONS = ("none", "left", "across", "right")


@shared_drawing
def draw(watcher: HeartsView) -> Draw[Public, Holding]:
    public = watcher.public
    direction = _DIRECTIONS[public.seats_along]
    shared = for_all(
        watcher,
        [_note(public, seat) for seat in SEATS],
        {} if public.playing else {"Pass": direction.capitalize()},
        {"scores": list(public.scores), "points": list(public.taken), "pass": direction},
    )
    end = _hand_end(watcher.names, public.ending, public.scores) if public.ending else None
    return lambda view: for_one(view, shared, end)


def _note(public: Public, seat: Seat) -> str:
    score, taken = counted(public.scores[seat], "point"), public.taken[seat]
    return f"{score}, and {taken} this hand" if taken else score


@lru_cache(maxsize=16)  # It is drawn again at every move of the next hand.
def _hand_end(names: tuple[str, ...], ending: Ending, scores: tuple[int, ...]) -> Endings:
    added = ending.added

    def result(seat: Seat) -> SeatResult:
        # Not a `gain`, which clients draw as good news.
        note = f"{counted(added[seat], 'point')}, making {scores[seat]:,}"
        if added[seat] == min(added):
            return SeatResult(seat, note=note, mark="won")
        return SeatResult(seat, note=note, mark="lost" if added[seat] == max(added) else "")

    headline = partial(hand_result, ending=ending)
    return Endings(names, SEATS, headline, RoundEnd("", tuple(map(result, SEATS))))
