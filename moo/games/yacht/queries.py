"""Reading a sheet aloud, and the other questions that this game answers itself."""

from collections.abc import Iterable

from moo.gamekit.english import capitalised, counted, listed
from moo.gamekit.wording import standings
from moo.games.yacht import boxes
from moo.games.yacht.boxes import BONUS_AT, BOXES, DICE, NAMES, UPPER, Box, Sheet
from moo.games.yacht.state import Public, YachtView
from moo.rules import Seat

WORDS = ("sheet", "scoresheet", "scorecard", "boxes", "bonus", "score")
_FEW_FILLED = 4


def answer(view: YachtView, line: str) -> str | None:
    word, _, name = line.rstrip("?").partition(" ")
    name = name.removeprefix("for ").removeprefix("of ").removesuffix("'s")
    if word == "score" and name != "sheet":
        return None if name else scores(view)
    seat = own_seat(view) if name in ("", "me", "sheet") else _seat_named(view, name)
    if seat is None:
        names = listed((view.names[seat] for seat in view.public.still_in), "or")
        return f"That names no one player here. Try {word} with {names}."
    if word == "boxes":
        return choices(view, seat)
    sheet = view.public.sheets[seat]
    if word == "bonus":
        return f"{capitalised(view.whose(seat))} bonus: {bonus_progress(sheet)}."
    return _sheet(view, seat)


def own_seat(view: YachtView) -> Seat:
    """A watcher's is that of the player on turn."""
    return view.public.turn if view.seat is None else view.seat


def scores(view: YachtView) -> str:
    public = view.public
    return f"{standings(view, public.scores, 'point')} It is round {public.round} of {len(BOXES)}."


def choices(view: YachtView, seat: Seat) -> str:
    """A seat's open boxes, with what its dice would score there."""
    public = view.public
    if seat != public.turn or not public.dice:
        return f"{capitalised(view.whose(seat))} open boxes: {still_open(public.sheets[seat])}."
    gains = boxes.points(public.dice)
    richest = sorted(boxes.open_boxes(public.sheet), key=lambda box: -gains[box])
    parts = [scoring(public, [box for box in richest if gains[box]])]
    if empty := [NAMES[box] for box in richest if not gains[box]]:
        parts.append(f"0 in {listed(empty, 'or')}")
    return f"{view.does(seat, 'can')} score {'. Or '.join(filter(None, parts))}."


def scoring(public: Public, some: Iterable[Box]) -> str:
    """`25 in full house or 9 in threes`."""
    return listed((f"{boxes.points(public.dice)[box]} in {NAMES[box]}" for box in some), "or")


def still_open(sheet: Sheet) -> str:
    """Early in a game it is quicker to say what is not."""
    filled = [NAMES[box] for box in BOXES if sheet[box] is not None]
    if len(filled) <= _FEW_FILLED:
        return f"all but {listed(filled)}" if filled else f"all {len(BOXES)}"
    return listed(NAMES[box] for box in boxes.open_boxes(sheet)) or "none"


def bonus_progress(sheet: Sheet) -> str:
    short = BONUS_AT - boxes.upper_total(sheet)
    if short <= 0:
        return "earned"
    most = sum(DICE * (box + 1) for box in UPPER if sheet[box] is None)
    return f"{short} more needed in ones to sixes" if short <= most else "out of reach"


def _sheet(view: YachtView, seat: Seat) -> str:
    """What is open comes first, as that is what a decision needs."""
    sheet = view.public.sheets[seat]
    parts = [
        f"{view.does(seat, 'have')} {counted(boxes.total(sheet), 'point')}.",
        f"Open: {still_open(sheet)}.",
        f"Bonus: {bonus_progress(sheet)}.",
    ]
    if filled := [f"{gain} in {NAMES[box]}" for box, gain in enumerate(sheet) if gain is not None]:
        parts.append(f"Filled: {listed(filled)}.")
    return " ".join(parts)


def _seat_named(view: YachtView, name: str) -> Seat | None:
    names = {view.names[seat].lower(): seat for seat in view.public.still_in}
    begun = [seat for whole, seat in names.items() if whole.startswith(name)]
    return names.get(name, begun[0] if len(begun) == 1 else None)
