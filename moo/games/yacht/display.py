"""What one seat is shown: its turn line, the lines of `status`, and the picture for clients."""

from msgspec.structs import replace

from moo.gamekit.dice import spoken_dice
from moo.gamekit.drawing import Draw, shared_drawing
from moo.gamekit.english import capitalised, counted
from moo.gamekit.wording import whose_roll
from moo.games.yacht import boxes, queries
from moo.games.yacht.boxes import BONUS_AT, BOXES, NAMES, PATTERNS, UPPER, Sheet
from moo.games.yacht.state import Public, TurnEnd, YachtView
from moo.rules import Listener, Picture, RoundEnd, Seat, SeatPicture, SeatResult

_FEW_OPEN = 5  # More boxes than this take too long to list unasked.
_SUGGESTED = 3
_ROWS = tuple(map(capitalised, (*NAMES[: len(UPPER)], "bonus", *NAMES[len(UPPER) :], "total")))


def prompt(view: YachtView) -> str:
    """The dice have just been heard. Only the likeliest boxes are named, and `boxes` has all."""
    public, sheet = view.public, view.public.sheet
    if view.verbosity == "full":
        dice = _dice(view) if public.dice else f"Round {public.round}."
        return f"{dice} {queries.choices(view, public.turn)}"
    if not public.dice:
        if view.verbosity == "normal" and sheet.count(None) <= _FEW_OPEN:
            return f"Open: {queries.still_open(sheet)}."
        return f"Round {public.round}."
    if not public.rolls_left:
        suggested = boxes.suggested(sheet, public.dice)[:_SUGGESTED]
        return f"Score {queries.scoring(public, suggested)}."
    left, gains = f"{counted(public.rolls_left, 'roll')} left", boxes.points(public.dice)
    made = [box for box in PATTERNS if gains[box] and sheet[box] is None]
    return f"{left}, or score {queries.scoring(public, made[:1])}." if made else f"{left}."


def facts(view: YachtView) -> dict[str, str]:
    board = queries.choices(view, queries.own_seat(view))
    return {"dice": _dice(view), "board": board, "scores": queries.scores(view)}


def _dice(view: YachtView) -> str:
    public = view.public
    if not public.dice:
        return "No dice have been rolled this turn."
    left = counted(public.rolls_left, "roll")
    return f"{view.does(public.turn, 'have')} {spoken_dice(public.dice)}, with {left} left."


@shared_drawing
def draw(watcher: YachtView) -> Draw[Public, None]:
    public, names, scores = watcher.public, watcher.names, watcher.public.scores

    def place(seat: Seat) -> SeatPicture:
        if seat not in scores:
            return SeatPicture(note="Left")
        return SeatPicture(note=counted(scores[seat], "point"), sheet=_column(public.sheets[seat]))

    shared = Picture(
        seats=tuple(map(place, range(len(names)))),
        table_dice=public.dice,
        sheet_rows=_ROWS,
        facts={"Round": f"{public.round} of {len(BOXES)}", "Rolls left": str(public.rolls_left)},
        extra={
            "round": public.round,
            "rolls_left": public.rolls_left,
            "sheets": {names[seat]: list(public.sheets[seat]) for seat in scores},
            "scores": {names[seat]: score for seat, score in scores.items()},
        },
    )

    def own(view: YachtView) -> Picture:
        sheet = public.sheets[queries.own_seat(view)]
        progress = {"Bonus": f"{boxes.upper_total(sheet)} of {BONUS_AT}"}
        return replace(
            shared,
            table_label=whose_roll(view, public.turn) if public.dice else "",
            facts={**shared.facts, **progress},
            round_end=public.ended and _turn_end(view, public.ended),
        )

    return own


def _column(sheet: Sheet) -> tuple[int | None, ...]:
    """The bonus is blank for as long as it depends on an open box."""
    upper, lower = sheet[: len(UPPER)], sheet[len(UPPER) :]
    bonus = boxes.bonus(sheet) or (None if None in upper else 0)
    return (*upper, bonus, *lower, boxes.total(sheet))


def _turn_end(viewer: Listener, end: TurnEnd) -> RoundEnd:
    gain, name = boxes.points(end.dice)[end.box], NAMES[end.box]
    result = SeatResult(
        end.seat, end.dice, note=capitalised(name), gain=gain, mark="won" if gain else "lost"
    )
    return RoundEnd(f"{viewer.does(end.seat, 'score')} {gain} in {name}.", (result,))
