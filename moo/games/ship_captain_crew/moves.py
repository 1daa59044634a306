"""Moves as they are typed, refused and offered."""

from moo.gamekit.english import whole_number
from moo.gamekit.phrases import Phrases
from moo.gamekit.turns import require_turn
from moo.games.ship_captain_crew.state import Move, Public, ShipView
from moo.rules import Offer, Refused

VERBS = ("roll", "hold", "throw")
_FILLER = frozenset(
    {"again", "dice", "cargo", "both", "all", "it", "them", "my", "at", "on", "of", "now", "please"}
)
PHRASES = Phrases(
    VERBS,
    means={
        r"again|one more|toss|shake": "roll",
        r"re-?roll(?: (.+))?": r"roll \1",
        r"stay|stand|stick|end(?: my)? turn": "hold",
        r"(?:keep|bank)(?: (.+))?": r"hold \1",
    },
    unclear={r"pass|done": "With a cargo, type hold or throw. Until then, type roll."},
)


def parse(view: ShipView, line: str) -> Move:
    require_turn(view, view.public.turn)
    verb, *rest = line.rstrip("!").split() or [""]
    if verb == "roll" and "cargo" in rest:
        verb = "throw"
    detail = " ".join(word for word in rest if word not in _FILLER)
    if cargo := view.public.hand.cargo:
        return _with_cargo(verb, detail, cargo)
    if verb != "roll":
        raise Refused(f"You have no cargo to {verb} until your crew is aboard. Try roll.")
    if detail:
        raise Refused("You roll every die that is not set aside. Try roll.")
    return "roll"


def offers(view: ShipView) -> tuple[Offer, ...]:
    if view.seat != view.public.turn:
        return ()
    if cargo := view.public.hand.cargo:
        return (Offer(f"Hold {cargo}", "hold"), Offer("Throw the cargo", "throw"))
    return (Offer("Roll", "roll"),)


def default(public: Public) -> Move:
    return "hold" if public.hand.cargo else "roll"


def _with_cargo(verb: str, detail: str, cargo: int) -> Move:
    # A `roll` typed ahead, before the crew was heard of, must not throw a good cargo away.
    if verb == "roll":
        raise Refused(f"Your crew is aboard, with cargo {cargo}. Try hold, or throw the cargo.")
    if detail and (verb == "throw" or whole_number(detail) != cargo):
        raise Refused(f"Your cargo of {cargo} is kept or thrown whole. Try hold, or throw.")
    return "hold" if verb == "hold" else "roll"
