"""A view as data."""

from moo.gamekit.english import counted
from moo.games.mia.state import Claim, MiaView, Outcome
from moo.games.mia.values import named
from moo.rules import Picture, Seat, SeatPicture


def draw(view: MiaView) -> Picture:
    public, dice = view.public, (view.private or ())[::-1]
    claim = public.claims[-1] if public.claims else None
    won = len(public.still_in) == 1

    def place(seat: Seat) -> SeatPicture:
        note = counted(public.lives[seat], "life") if public.lives[seat] else "Out"
        if seat != public.holder or won:
            return SeatPicture(note=note)
        return SeatPicture(dice=dice, hidden_dice=0 if dice else 2, note=note)

    announced = f"{named(claim.value)} by {view.names[claim.seat]}" if claim else "Nothing yet"
    return Picture(
        seats=tuple(map(place, range(len(view.names)))),
        dice=dice,
        facts={"Announced": announced, "Cup": view.names[public.holder]},
        extra={
            "lives": list(public.lives),
            "claim": _claim(view, claim) if claim else None,
            "answering": public.answering,
            "reveal": _reveal(view, public.last_round) if public.last_round else None,
        },
    )


def _claim(view: MiaView, claim: Claim) -> dict[str, object]:
    return {"value": claim.value, "by": view.names[claim.seat]}


def _reveal(view: MiaView, outcome: Outcome) -> dict[str, object]:
    return {
        "claim": _claim(view, outcome.claim),
        "answerer": view.names[outcome.answerer],
        "rolled": outcome.rolled,
        "loser": view.names[outcome.loser],
    }
