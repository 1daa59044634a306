"""Moves as they are typed, refused and offered."""

from moo.gamekit.english import whole_number
from moo.gamekit.phrases import Phrases
from moo.gamekit.turns import require_turn
from moo.games.pig.state import Move, PigView, Public
from moo.rules import Offer, Refused

VERBS = ("roll", "hold", "bank")
_FILLER = frozenset({"again", "die", "dice", "it", "my", "at", "on", "points", "now", "please"})
PHRASES = Phrases(
    VERBS,
    means={
        r"(?:throw|toss)(?: die| dice| it| again)?|re-?roll|r": "roll",
        r"again|one more(?: time| roll)?|keep (?:going|rolling)": "roll",
        r"stay|stand|stick|keep(?: it| them| points)?|pass (?:die|dice)|end(?: my)? turn": "hold",
    },
    unclear={r"pass|done|enough": "To bank your points and end your turn, type hold."},
)


def parse(view: PigView, line: str) -> Move:
    public = view.public
    require_turn(view, public.turn)
    verb, *rest = line.rstrip("!").split() or [""]
    detail = " ".join(word for word in rest if word not in _FILLER)
    if verb == "roll":
        if detail:
            raise Refused("You can only roll one die at a time. Try roll.")
        return "roll"
    if not public.riding:
        raise Refused("You have nothing riding until you roll. Try roll.")
    if detail not in ("", "all") and whole_number(detail) != public.riding:
        raise Refused(f"You can only hold all {public.riding:,} points riding. Try hold.")
    return "hold"


def offers(view: PigView) -> tuple[Offer, ...]:
    if view.seat != view.public.turn:
        return ()
    roll, riding = Offer("Roll", "roll"), view.public.riding
    return (roll, Offer(f"Hold {riding:,}", "hold")) if riding else (roll,)


def default(public: Public) -> Move:
    return "hold" if public.riding else "roll"
