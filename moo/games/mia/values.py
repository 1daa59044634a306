"""What two dice are worth, and how that is typed and spoken."""

import re
from typing import TypeAlias

from moo.gamekit.dice import FACES, Dice, faces
from moo.gamekit.english import NUMBER_WORDS, whole_number

# The dice as one number, higher die first. Compare values with `beats`, never by size.
Value: TypeAlias = int

MIA = 21
_MIXED = [10 * high + low for high in FACES[2:] for low in range(1, high)]
_DOUBLES = [11 * face for face in FACES]
LADDER = (*_MIXED, *_DOUBLES, MIA)
RANK = {value: rank for rank, value in enumerate(LADDER)}
# How many of the 36 rolls make each value.
WAYS = {value: 1 if value in _DOUBLES else 2 for value in LADDER}

_PLURAL_FACES = {
    typed: face
    for face in FACES
    for typed in (faces(face), f"{NUMBER_WORDS[face]}'s", f"{face}s", f"{face}'s")
}
_BETWEEN_DICE = re.compile(r" and |, ?|(?<=\w)[-/](?=\w)")


def value_of(dice: Dice) -> Value:
    return 10 * max(dice) + min(dice)


def beats(value: Value, other: Value | None) -> bool:
    return other is None or RANK[value] > RANK[other]


def above(value: Value | None) -> tuple[Value, ...]:
    """Every value that beats this one, lowest first."""
    return LADDER if value is None else LADDER[RANK[value] + 1 :]


def chance_to_beat(value: Value | None) -> float:
    return sum(WAYS[higher] for higher in above(value)) / 36


def chance_to_reach(value: Value) -> float:
    return sum(WAYS[enough] for enough in (value, *above(value))) / 36


def named(value: Value) -> str:
    """`54`, `double fours` or `Mia`. Heard as a number, 44 would seem less than 54."""
    if value == MIA:
        return "Mia"
    return f"double {faces(value % 10)}" if value in _DOUBLES else str(value)


def read_value(text: str) -> Value | None:
    """The value in `54`, `4 5`, `fifty-four`, `double fours` or `mia`, if dice can show it."""
    if text == "mia":
        return MIA
    dice = _typed_dice(_BETWEEN_DICE.sub(" ", text).split())
    return value_of(dice) if dice and all(die in FACES for die in dice) else None


def _typed_dice(words: list[str]) -> Dice:
    if (number := whole_number(" ".join(words))) is not None:
        return divmod(number, 10)
    match words:
        case [face] | ["two" | "2", face] if face in _PLURAL_FACES:
            return (_PLURAL_FACES[face],) * 2
        case ["double", face] | ["pair", "of", face]:
            return (_PLURAL_FACES.get(face) or whole_number(face) or 0,) * 2
        case [one, other]:
            return (whole_number(one) or 0, whole_number(other) or 0)
    return ()
