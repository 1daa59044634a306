"""Bets as people type them."""

import re

from moo.gamekit.english import NUMBER_WORDS, ORDINALS, looks_numeric, whole_number
from moo.games.roulette.wheel import COVERS, POCKETS, Spot

_LONGEST_BET = 10  # In words.
_DASH = re.compile(r"(?<=[0-9]) ?[-\u2013\u2014] ?(?=[0-9])")
_FILLERS = ("chip", "chips", "number", "please")


def _other_names() -> dict[str, Spot]:
    names = {"low": "1 to 18", "high": "19 to 36", "green": "0"}
    names |= {"one to eighteen": "1 to 18", "nineteen to thirty six": "19 to 36"}
    names |= {f"{spot}s": spot for spot in ("red", "black", "odd", "even")}
    for n, short in enumerate(("1st", "2nd", "3rd"), start=1):
        dozen, column = f"{ORDINALS[n - 1]} dozen", f"column {n}"
        names[f"{12 * n - 11} to {12 * n}"] = dozen
        for place in (ORDINALS[n - 1], short, *{2: ["middle"], 3: ["last"]}.get(n, [])):
            names |= {f"{place} {noun}": dozen for noun in ("dozen", "12", "twelve")}
            names[f"{place} column"] = column
        for number in (str(n), NUMBER_WORDS[n]):
            names |= {f"dozen {number}": dozen, f"column {number}": column, f"col {number}": column}
    return names


_SPOTS = {**{spot: spot for spot in COVERS}, **_other_names()}


def read_spot(text: str) -> Spot | None:
    """The spot in `red`, `seventeen`, `2nd column` or `high`. There is no `00`."""
    if spot := _SPOTS.get(text):
        return spot
    number = None if text.startswith("00") else whole_number(text)
    return str(number) if number in POCKETS else None


def tidied(text: str) -> str:
    """Without the words that change nothing, and with `1-18` as `1 to 18`."""
    words = [word.rstrip(",") for word in text.rstrip("!").split() if word not in _FILLERS]
    return _DASH.sub(" to ", " ".join(words))


def readings(text: str) -> list[tuple[str, Spot]]:
    """Each way to cut tidied text into something like a number and a spot."""
    words = text.split()
    if len(words) > _LONGEST_BET or read_spot(text) or whole_number(text) is not None:
        return []  # Neither `column 2` nor `twenty five` is two things.
    if "on" in words:
        stake, _, spot = text.partition(" on ")
        cuts = [(stake, spot.removeprefix("on "))]
    else:
        cuts = [(" ".join(words[:at]), " ".join(words[at:])) for at in range(1, len(words))]
        cuts += [(second, first) for first, second in cuts]
    found = ((stake, read_spot(spot)) for stake, spot in cuts if _is_stake(stake))
    return list(dict.fromkeys((stake, spot) for stake, spot in found if spot))


def _is_stake(text: str) -> bool:
    """Even a bad one, such as `2.5`, so that its refusal can say what is wrong."""
    return whole_number(text) is not None or (" " not in text and looks_numeric(text))
