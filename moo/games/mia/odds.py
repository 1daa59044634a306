"""What the chances are, in words: for `odds`, and as the reason for a hint."""

from moo.gamekit.english import percent
from moo.games.mia.state import MiaView, Move
from moo.games.mia.values import (
    MIA,
    Value,
    above,
    beats,
    chance_to_beat,
    chance_to_reach,
    named,
    value_of,
)

_MIDDLE = 61  # Half of all rolls reach it.


def odds(view: MiaView) -> str:
    public, standing = view.public, view.public.standing
    if standing == MIA:
        return f"{_reaching(MIA)}."
    if standing and public.answering:
        return f"{_reaching(standing)}, and {percent(chance_to_beat(standing))} beat it."
    if not view.private:
        return f"{_beating(standing) if standing else _reaching(_MIDDLE)}."
    rolled = value_of(view.private)
    if beats(rolled, standing):
        return f"{_beating(rolled)}, which you rolled."
    return f"{_beating(above(standing)[0])}, your lowest bluff."


def reason(view: MiaView, move: Move) -> str:
    public = view.public
    if not isinstance(move, str):
        return _why_announce(move, value_of(view.private or ()), public.standing)
    if move == "concede":
        return "That costs 1 life, and a wrong call would cost 2."
    claim = public.claims[-1]
    if move == "believe":
        return f"A wrong call would cost you a life, and {_beating(claim.value)}."
    if claim.value == MIA and public.lives[public.turn] == 1:
        return "Conceding would cost your last life, so a call risks nothing more."
    if public.beaten:
        name = view.names[claim.seat]
        return f"{name} had to beat {named(public.beaten)}, and {_reaching(claim.value)}."
    return f"{_reaching(claim.value)}, so it may well be a bluff."


def _why_announce(claim: Value, rolled: Value, standing: Value | None) -> str:
    if claim == rolled:
        beating = "nothing beats Mia" if claim == MIA else _beating(claim)
        return f"A call can't hurt you, and {beating}."
    if standing and not beats(rolled, standing):
        return f"Your roll does not beat {named(standing)}, so you must bluff."
    return f"{_beating(rolled)}, so the truth is easy to top."


def _reaching(value: Value) -> str:
    enough = "Mia" if value == MIA else f"{named(value)} or better"
    return f"{percent(chance_to_reach(value))} of rolls are {enough}"


def _beating(value: Value) -> str:
    if value == MIA:
        return "Nothing beats Mia"
    return f"{percent(chance_to_beat(value))} of rolls beat {named(value)}"
