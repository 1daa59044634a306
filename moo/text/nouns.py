"""The name of a thing inside a sentence, whether it is a lamp, peanuts or some sand."""

import re
from functools import lru_cache

from moo.text.english import with_article
from moo.text.numbers import whole_number

_AFTER_THE_NOUN = re.compile(r" (?:of|with|in|on|for|from) .*")
_PLURAL = re.compile(r".*[^su'i]s|dice|teeth|feet|mice|geese|men|women|children|people|skis")
_ONLY_LOOK_PLURAL = frozenset({"atlas", "canvas", "gas", "lens", "thermos", "rhinoceros"})


def bare(name: str) -> str:
    """To follow `your`, `Eve's` or `the`: `some peanuts` is `peanuts`."""
    return name[5:] if name.lower().startswith("some ") else name


def is_plural(name: str) -> bool:
    """A guess from the spelling: `brass keys` is, and `bag of keys` is not."""
    noun = _AFTER_THE_NOUN.sub("", name.lower()).rpartition(" ")[2]
    return bool(_PLURAL.fullmatch(noun)) and noun not in _ONLY_LOOK_PLURAL


@lru_cache(maxsize=1024)  # Every `look` asks it of every thing.
def indefinite(name: str) -> str:
    """`a lamp`, `some peanuts`, `some sand`, `three coins`."""
    if bare(name) != name:
        return name
    if not is_plural(name):
        return with_article(name)
    return name if whole_number(name.lower().partition(" ")[0]) else f"some {name}"


def with_verb(name: str, singular: str = "is", plural: str = "are") -> str:
    """To follow `your` or `the`: `lamp is`, `peanuts are`."""
    return f"{bare(name)} {plural if is_plural(name) else singular}"


def pronoun(name: str) -> str:
    return "them" if is_plural(name) else "it"
