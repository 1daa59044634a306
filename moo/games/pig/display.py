"""What one seat is shown: its turn line, the lines of `status`, and the picture for clients."""

from moo.gamekit.english import counted
from moo.gamekit.turns import without
from moo.gamekit.wording import standings
from moo.games.pig.state import PigView
from moo.rules import Picture, Seat, SeatPicture


def prompt(view: PigView) -> str:
    public = view.public
    score = public.scores[public.turn]
    if not public.riding:
        return f"You have {score:,} of {public.target:,} points."
    if public.holding_wins:
        return f"Hold {public.riding:,} to win."
    line = f"{public.riding:,} riding, {score:,} banked."
    if view.verbosity == "brief":
        return line
    rival = max(without(public.turn, public.still_in), key=public.scores.__getitem__)
    if best := public.scores[rival]:
        line = f"{line} {view.does(rival, 'have')} {best:,}."
    return f"{line} {_target(view)}" if view.verbosity == "full" else line


def facts(view: PigView) -> dict[str, str]:
    public = view.public
    if public.riding:
        die = f"{view.does(public.turn, 'have')} {public.riding:,} riding, after a {public.die}."
    else:
        die = "Nothing is riding."
    scores = standings(view, public.scores_still_in, "point")
    return {"dice": die, "scores": f"{scores} {_target(view)}"}


def _target(view: PigView) -> str:
    return f"The target is {view.public.target:,}."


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
