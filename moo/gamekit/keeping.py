"""Setting dice aside: which ones a player means, and which are left."""

import re
from itertools import combinations

from moo.gamekit.dice import FACES, Dice, faces, spoken_dice
from moo.gamekit.english import NUMBER_WORDS, counted
from moo.gamekit.turns import less
from moo.rules import Refused

ALL = frozenset({"all", "all dice", "all of them", "them all", "everything"})

_FILLER = frozenset({"a", "the", "all", "of", "my", "die", "dice", "just", "only", "please"})
_SINGULARS = {NUMBER_WORDS[face]: face for face in FACES}
_PLURALS = {word: face for face in FACES for word in (faces(face), f"{face}s", f"{face}'s")}
_FACES = {**_SINGULARS, **{str(face): face for face in FACES}}
_COUNTS = {**_FACES, "pair": 2, "both": 2}
_DIGITS = re.compile(r"[1-6]{1,6}")
# What a move may end with and be the same move: `and roll the rest`, `for 150`.
_AFTERWORD = re.compile(r",? (?:(?:and|then|and then) (?:re-?)?roll\b.*|for [\d,]+)$")


def without_afterword(line: str) -> str:
    return _AFTERWORD.sub("", line.rstrip("!"))


def read_dice(text: str, rolled: Dice, advice: str) -> Dice:
    """Some of the dice rolled: `1 5 5`, `155`, `two fives`, `fives` or `all`.

    A refusal ends with the advice.
    """
    if text in ALL:
        return rolled
    if text.endswith(" dice") and text.removesuffix(" dice") in _FACES:  # A count, and no face.
        raise Refused(f"Name the dice by their faces. {advice}")
    words = [word for word in text.replace(",", " and ").split() if word not in _FILLER]
    # `one five` is a single die to some people, and two dice to others.
    readings = sorted({_named(words, rolled, ones) for ones in (("1",), ("1", "one"))}, key=len)
    if not readings[0]:
        raise Refused(f"Name the dice by their faces. {advice}")
    possible = [dice for dice in readings if not less(dice, rolled)]
    if len(possible) > 1:
        first, second = map(spoken_dice, possible)
        raise Refused(f"That could be {first}, or {second}. Try it in digits.")
    if not possible:
        face = less(readings[0], rolled)[0]
        there = rolled.count(face)
        few = f"only {counted(there, NUMBER_WORDS[face])}" if there else f"no {faces(face)}"
        raise Refused(f"You have {few} in {spoken_dice(rolled)}. {advice}")
    return possible[0]


def selections(dice: Dice) -> list[Dice]:
    """Each different choice from sorted dice, from all of them down to none."""
    sizes = range(len(dice), -1, -1)
    return list(dict.fromkeys(some for size in sizes for some in combinations(dice, size)))


def _named(words: list[str], rolled: Dice, ones: tuple[str, ...]) -> Dice:
    """Nothing, if a word is not understood. `ones` are the words that count a single die."""
    dice: list[int] = []
    left = words[::-1]
    while left:
        word, following = left.pop(), left[-1] if left else ""
        if word in _COUNTS and following in _PLURALS:
            dice += [_PLURALS[left.pop()]] * _COUNTS[word]
        elif word in ones and (following in _SINGULARS or (word == "one" and following in _FACES)):
            dice.append(_FACES[left.pop()])
        elif word in _PLURALS:
            dice += [_PLURALS[word]] * max(rolled.count(_PLURALS[word]), 1)
        elif word in _SINGULARS:
            dice.append(_SINGULARS[word])
        elif _DIGITS.fullmatch(word):
            dice += map(int, word)
        elif word != "and":
            return ()
    return tuple(sorted(dice))
