"""Numbers as people type them. Nothing is ever rounded."""

import re

from moo.text.english import plural
from moo.text.refusal import Refused

NUMBER_WORDS = (
    *("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"),
    *("eleven", "twelve", "thirteen", "fourteen", "fifteen", "sixteen", "seventeen"),
    *("eighteen", "nineteen"),
)
ORDINALS = (
    *("first", "second", "third", "fourth", "fifth"),
    *("sixth", "seventh", "eighth", "ninth", "tenth"),
)
_TENS = ("twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety")
_BY_WORD = {
    **{word: value for value, word in enumerate(NUMBER_WORDS)},
    **{
        f"{ten} {NUMBER_WORDS[unit]}" if unit else ten: tens * 10 + unit
        for tens, ten in enumerate(_TENS, start=2)
        for unit in range(10)
    },
    **{"hundred": 100, "one hundred": 100, "thousand": 1000, "one thousand": 1000},
}
_DIGITS = re.compile(r"[0-9]+|[1-9][0-9]{0,2}(?:,[0-9]{3})+")
_NUMBER_LIKE = re.compile(r"[-+$.\u2212]*\d")
_NUMBERED = re.compile(r"([0-9]{1,4})(?:\. ?|(?:st|nd|rd|th) )(\D.*)")
_MOST_DIGITS = 18


def whole_number(text: str) -> int | None:
    """The value of `50`, `1,000` or `twenty-five`; None for anything else."""
    if _DIGITS.fullmatch(text):
        digits = text.replace(",", "")
        return int(digits) if len(digits) <= _MOST_DIGITS else None
    return _BY_WORD.get(text.replace("-", " ")) if text[:1].isalpha() else None


def leading_ordinal(phrase: str) -> tuple[int | None, str]:
    """`2.board`, `2nd board` and `second board` are all (2, `board`)."""
    if found := _NUMBERED.fullmatch(phrase):
        return int(found[1]), found[2]
    first, _, rest = phrase.partition(" ")
    return (ORDINALS.index(first) + 1, rest) if rest and first in ORDINALS else (None, phrase)


def looks_numeric(word: str) -> bool:
    """Whether the word is an attempt at a number, even a bad one such as `-5` or `2.5`."""
    return bool(_NUMBER_LIKE.match(word)) or whole_number(word) is not None


def amount(text: str, unit: str, advice: str) -> int:
    """The value of `50` or `50 credits`, or a refusal that ends with the advice."""
    number = text.removesuffix(plural(unit)).removesuffix(unit).strip()
    value = whole_number(number)
    if value is not None:
        return value
    if _DIGITS.fullmatch(number):
        raise Refused(f"That is far too many {plural(unit)}. {advice}")
    if number.startswith(("-", "\u2212")):
        raise Refused(f"An amount can't be negative. {advice}")
    raise Refused(f"That is not a whole number of {plural(unit)}. {advice}")
