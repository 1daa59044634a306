"""What one seat is shown: its turn line, the lines of `status`, and the picture for clients."""

from msgspec.structs import replace

from moo.gamekit.drawing import Draw, shared_drawing
from moo.gamekit.english import counted
from moo.gamekit.points import Banked
from moo.gamekit.wording import standings, whose_roll
from moo.games.pig.events import Busted
from moo.games.pig.state import BUST, PigView, Public, TurnEnd
from moo.rules import Listener, Picture, RoundEnd, Seat, SeatPicture, SeatResult


def prompt(view: PigView) -> str:
    """After a roll, only the points riding have changed."""
    public = view.public
    if public.holding_wins:
        return f"Hold {public.riding:,} to win."
    if not public.riding:
        return _position(view)
    riding = f"{public.riding:,} riding."
    return f"{riding} {_position(view)}" if view.verbosity == "full" else riding


def _position(view: PigView) -> str:
    public = view.public
    line = f"You have {public.scores[public.turn]:,} of {public.target:,} points."
    rival = public.rival(public.turn)
    if view.verbosity == "brief" or not public.scores[rival]:
        return line
    return f"{line} {view.does(rival, 'have')} {public.scores[rival]:,}."


def facts(view: PigView) -> dict[str, str]:
    public = view.public
    if public.riding:
        die = f"{view.does(public.turn, 'have')} {public.riding:,} riding, after a {public.die}."
    else:
        die = "Nothing is riding."
    scores = standings(view, public.scores_still_in, "point")
    return {"dice": die, "scores": f"{scores} The target is {public.target:,}."}


@shared_drawing
def draw(watcher: PigView) -> Draw[Public, None]:
    public, scores, last = watcher.public, watcher.public.scores_still_in, watcher.public.last_turn

    def place(seat: Seat) -> SeatPicture:
        return SeatPicture(note=counted(scores[seat], "point") if seat in scores else "Left")

    shared = Picture(
        seats=tuple(map(place, range(len(watcher.names)))),
        table_dice=(public.die,) if public.die else (),
        table_label=_die_label(watcher),
        facts={"Riding": f"{public.riding:,}", "Target": f"{public.target:,}"},
        extra={
            "riding": public.riding,
            "scores": {watcher.names[seat]: score for seat, score in scores.items()},
        },
        round_end=_turn_end(watcher, last) if last else None,
    )

    def own(view: PigView) -> Picture:
        if last and view.seat == last.seat:
            return replace(shared, table_label=_die_label(view), round_end=_turn_end(view, last))
        return replace(shared, table_label=_die_label(view)) if view.seat == public.turn else shared

    return own


def _die_label(view: PigView) -> str:
    """The die stays on the table after its turn, until the next player rolls."""
    public = view.public
    if not public.die:
        return ""
    if public.riding:
        return whose_roll(view, public.turn)
    if public.last_turn and len(public.still_in) == public.seats:
        return whose_roll(view, public.last_turn.seat)
    return "Last roll"  # It may be that of a player who left in mid-turn.


def _turn_end(view: PigView, end: TurnEnd) -> RoundEnd:
    seat, listener = end.seat, Listener(view.seat, view.names)
    if end.banked:
        held = SeatResult(seat, note="Held", gain=end.points, mark="won")
        return RoundEnd(Banked(seat, end.points, view.public.scores[seat]).tell(listener), (held,))
    bust = SeatResult(seat, (BUST,), note="Bust", mark="lost")
    return RoundEnd(Busted(seat, end.points).tell(listener), (bust,))
