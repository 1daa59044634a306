"""What one seat is shown: its turn line, the lines of `status`, and the picture for clients."""

from msgspec.structs import replace

from moo.gamekit.dice import spoken_dice
from moo.gamekit.drawing import Draw, shared_drawing
from moo.gamekit.english import counted, listed
from moo.gamekit.points import Banked
from moo.gamekit.wording import standings, whose_roll
from moo.games.farkle.events import Farkled
from moo.games.farkle.scoring import STEP, best_keeps
from moo.games.farkle.state import FarkleView, Public, TurnEnd
from moo.rules import Listener, Picture, RoundEnd, Seat, SeatPicture, SeatResult


def prompt(view: FarkleView) -> str:
    """The roll has just been heard, so this has only the dice that score."""
    public = view.public
    if not public.dice:
        return _position(view)
    choice = f"{_banking(public)}, or {_keeping(public)}."
    if view.verbosity == "full":
        return f"You rolled {spoken_dice(public.dice)}. {choice} {_position(view)}"
    return choice


def _banking(public: Public) -> str:
    bank = f"Bank {public.bankable:,}"
    if not public.last_turns:
        reaches = public.scores[public.turn] + public.bankable >= public.target
        return f"{bank} to reach the target" if reaches else bank
    behind = public.to_lead(public.turn) - STEP - public.bankable
    if behind > 0:
        return f"{bank} and lose by {behind:,}"
    return f"{bank} to {'tie' if not behind else 'lead' if public.last_turns[1:] else 'win'}"


def _keeping(public: Public) -> str:
    most, *fewer = best_keeps(public.dice)
    if most == public.dice:
        return "keep all and roll 6 dice"
    if fewer:
        return f"keep from {spoken_dice(most)} and roll"
    return f"keep {spoken_dice(most)} and roll {counted(len(public.dice) - len(most), 'die')}"


def _position(view: FarkleView) -> str:
    public, rival = view.public, view.public.rival(view.public.turn)
    score = public.scores[public.turn]
    if public.last_turns:
        need = public.to_lead(public.turn)
        return f"Last turn. You need {need:,} to lead." if need > 0 else "Last turn. You lead."
    if view.verbosity == "full" or not any(public.scores):
        line = f"You have {score:,} of {public.target:,} points."
    else:
        line = f"You have {score:,}."
    if view.verbosity == "brief" or not public.scores[rival]:
        return line
    return f"{line} {view.does(rival, 'have')} {public.scores[rival]:,}."


def facts(view: FarkleView) -> dict[str, str]:
    public = view.public
    dice = "No dice have been rolled this turn."
    if public.dice:
        riding = f" with {public.riding:,} riding" if public.riding else ""
        rolled = f"{view.does(public.turn, 'have')} rolled {spoken_dice(public.dice)}{riding}"
        dice = f"{rolled}, and could bank {public.bankable:,}."
    goal = f"The target is {public.target:,}."
    if public.last_turns:
        goal = f"Still to finish: {listed(map(view.name, public.last_turns))}."
    return {"dice": dice, "scores": f"{standings(view, public.scores_still_in, 'point')} {goal}"}


@shared_drawing
def draw(watcher: FarkleView) -> Draw[Public, None]:
    public, names, scores = watcher.public, watcher.names, watcher.public.scores_still_in
    ended, last_turns = public.ended, public.last_turns or ()

    def place(seat: Seat) -> SeatPicture:
        if seat not in scores:
            return SeatPicture(note="Left")
        note = counted(scores[seat], "point")
        return SeatPicture(note=f"{note}, last turn" if seat in last_turns else note)

    shared = Picture(
        seats=tuple(map(place, range(len(names)))),
        table_dice=public.aside + public.dice,
        kept_dice=public.aside,
        table_label=whose_roll(watcher, public.turn) if public.dice else "",
        facts={"Riding": f"{public.riding:,}", "Target": f"{public.target:,}"},
        extra={
            "riding": public.riding,
            "bankable": public.bankable,
            "last_turns": [names[seat] for seat in last_turns],
            "scores": {names[seat]: score for seat, score in scores.items()},
        },
        round_end=_turn_end(watcher, public, ended) if ended else None,
    )

    def own(view: FarkleView) -> Picture:
        picture = shared
        if ended and view.seat == ended.seat:
            picture = replace(picture, round_end=_turn_end(view, public, ended))
        if public.dice and view.seat == public.turn:
            picture = replace(picture, table_label=whose_roll(view, public.turn))
        return picture

    return own


def _turn_end(viewer: Listener, public: Public, end: TurnEnd) -> RoundEnd:
    seat, listener = end.seat, Listener(viewer.seat, viewer.names)
    if end.banked:
        banked = SeatResult(seat, end.dice, note="Banked", gain=end.points, mark="won")
        return RoundEnd(Banked(seat, end.points, public.scores[seat]).tell(listener), (banked,))
    farkled = SeatResult(seat, end.dice, note="Farkle", mark="lost")
    return RoundEnd(Farkled(seat, end.dice, end.points).tell(listener), (farkled,))
