"""How each level of computer player decides."""

from moo.games.yacht import boxes, strategy
from moo.games.yacht.boxes import LARGE_STRAIGHT, PATTERNS, UPPER, points
from moo.games.yacht.moves import command, commonest
from moo.games.yacht.state import Move, Public
from moo.rules import Advice, Level


def advise(public: Public, level: Level) -> Advice:
    if not public.dice:
        if level == "expert":
            strategy.begin_turn(public.sheet)
        return Advice("roll", "Every turn starts with a roll of all 5 dice.")
    if level == "expert":
        return _expert(public)
    move = _easy(public) if level == "easy" else _normal(public)
    if isinstance(move, int):
        return Advice(command(move), "That box suits these dice.")
    return Advice(command(move), "Those dice are the most promising.")


def _expert(public: Public) -> Advice:
    move, to_come = strategy.best_move(public.sheet, public.dice, public.rolls_left)
    final = round(boxes.total(public.sheet) + to_come)
    if not isinstance(move, int):
        return Advice(command(move), f"That gives the best average final score, about {final}.")
    takes = f"That takes {points(public.dice)[move]}"
    if public.sheet.count(None) == 1:
        return Advice(command(move), f"{takes} in your last box, for a final score of {final}.")
    return Advice(command(move), f"{takes}, for the best average final score, about {final}.")


def _easy(public: Public) -> Move:
    """Collects one face for one more roll, whatever is open, and takes the most points."""
    scored = points(public.dice)
    richest = max(boxes.open_boxes(public.sheet), key=scored.__getitem__)
    is_made = richest in PATTERNS and scored[richest]
    return commonest(public.dice) if public.rolls_left > 1 and not is_made else richest


def _normal(public: Public) -> Move:
    """Draws to a run of four, collects faces that are open, and saves its better boxes."""
    sheet, dice = public.sheet, public.dice
    box, run = boxes.likeliest(sheet, dice)[0], boxes.longest_run(dice)
    if not public.rolls_left:
        return box
    if len(run) == 4 and sheet[LARGE_STRAIGHT] is None:
        return run
    if box in PATTERNS and points(dice)[box]:
        return box
    wanted = tuple(face for face in dice if sheet[UPPER[face - 1]] is None)
    return commonest(wanted if wanted and len(commonest(dice)) < 3 else dice)
