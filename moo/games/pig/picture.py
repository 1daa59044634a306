"""A view as data."""

from moo.gamekit.english import counted
from moo.games.pig.state import PigView
from moo.rules import Picture, Seat, SeatPicture


def draw(view: PigView) -> Picture:
    public, scores = view.public, view.public.scores_still_in

    def place(seat: Seat) -> SeatPicture:
        return SeatPicture(note=counted(scores[seat], "point") if seat in scores else "Left")

    return Picture(
        seats=tuple(map(place, range(len(view.names)))),
        table_dice=(public.die,) if public.die else (),
        facts={"Riding": f"{public.riding:,}", "Target": f"{public.target:,}"},
        extra={
            "riding": public.riding,
            "scores": {view.names[seat]: score for seat, score in scores.items()},
        },
    )
