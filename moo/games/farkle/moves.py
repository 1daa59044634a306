"""Moves as they are typed, refused and offered.

A keep also rolls the rest. Nothing else could follow it, since `bank` takes all that scores.
"""

import re

from moo.gamekit.dice import Dice, spoken_dice
from moo.gamekit.english import whole_number
from moo.gamekit.grids import in_rows
from moo.gamekit.keeping import ALL, read_dice, without_afterword
from moo.gamekit.phrases import Phrases
from moo.gamekit.turns import less, require_turn
from moo.games.farkle.scoring import best_keeps, points, scoring
from moo.games.farkle.state import FarkleView, Move, Public
from moo.rules import Grid, Offer, Refused

VERBS = ("roll", "keep", "bank")
_FILLER = frozenset({"again", "die", "dice", "it", "my", "on", "rest", "points", "now", "please"})
_THEN_BANK = re.compile(r",? (?:and|then|and then) bank$")
_COLUMNS = 3
PHRASES = Phrases(
    VERBS,
    means={
        r"(?:throw|toss|re-?roll)(?: dice| rest| again)?|keep (?:going|rolling)": "roll",
        r"(?:hold|take|set aside|k) ((?:[1-6]|one|two|three|four|five|six).*)": r"keep \1",
        r"set (.+) aside": r"keep \1",
        r"stay|stand|stick|end(?: my)? turn|take(?: my)? points": "bank",
    },
    unclear={
        r"hold(?: all)?|pass|done|enough": "To end your turn, type bank. To roll on, keep dice.",
        r"[1-6](?: ?[1-6]){1,5}": "To set dice aside and roll the rest, type keep before them.",
    },
)


def parse(view: FarkleView, line: str) -> Move:
    public = view.public
    require_turn(view, public.turn)
    verb, _, text = without_afterword(line).partition(" ")
    detail = " ".join(word for word in text.split() if word not in _FILLER)
    if not public.dice:
        if verb != "roll":
            raise Refused(f"You have nothing to {verb} until you roll. Try roll.")
        if detail not in ("", "all", "6", "six"):
            raise Refused("A turn starts with all 6 dice. Try roll.")
        return ()
    if verb == "bank":
        if detail not in ("", "all") and whole_number(detail) != public.bankable:
            raise Refused(f"You can only bank all {public.bankable:,} points. Try bank.")
        return "bank"
    if verb == "keep":
        keep = _keep(_THEN_BANK.sub("", text), public.dice)
        return "bank" if _THEN_BANK.search(text) else keep
    keeps = best_keeps(public.dice)
    if len(keeps) > 1 or detail:
        raise Refused(f"Say which dice to keep, and the rest are rolled. {_advice(public.dice)}")
    return keeps[0]


def offers(view: FarkleView) -> tuple[Offer, ...]:
    public = view.public
    if view.seat != public.turn:
        return ()
    if not public.dice:
        return (Offer("Roll", "roll"),)
    bank, keeps = Offer(f"Bank {public.bankable:,}", "bank"), best_keeps(public.dice)
    if len(keeps) == 1:
        return (bank, Offer(f"Keep {spoken_dice(keeps[0])} and roll", "roll"))
    listed = (
        Offer(
            f"Keep {spoken_dice(keep)} and roll, for {points(keep):,}",
            command(keep),
            menu_only=True,
        )
        for keep in keeps
    )
    question = f"Which of {spoken_dice(keeps[0])} will you keep?"
    chosen = Offer("Keep and roll", "keep", question, (command(keeps[0]),), control=_grid(keeps))
    return (bank, *listed, chosen)


def command(keep: Dice) -> str:
    return f"keep {spoken_dice(keep)}"


def default(public: Public) -> str:
    return "bank" if public.dice else "roll"


def _keep(text: str, dice: Dice) -> Dice:
    if text in ALL:
        return scoring(dice)
    keep = read_dice(text, dice, _advice(dice))
    if idle := less(keep, scoring(keep)):
        raise Refused(f"You can't keep {spoken_dice(idle)}, which would not score. {_advice(dice)}")
    return keep


def _advice(dice: Dice) -> str:
    return f"Try {command(scoring(dice))}, or bank."


def _grid(keeps: tuple[Dice, ...]) -> Grid:
    return in_rows((f"{spoken_dice(keep)} for {points(keep):,}" for keep in keeps), _COLUMNS)
